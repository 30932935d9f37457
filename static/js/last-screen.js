// After a reload, shows the screen as the player left it until Python has drawn it again.
// The copy is in a closed shadow root, so no script takes it for the screen, and only links work.
"use strict";

(() => {
  const KEY = "parlour-last-screen";
  const INPUT = ["pointerdown", "pointerup", "mousedown", "click", "contextmenu", "keydown"];
  const SMALL = 100_000; // pixels, up to which a picture is quick to keep as a PNG
  const LONGEST_WAIT = 200; // ms
  const STILL = `
    :host { position: fixed; z-index: 5; inset: 0; overflow: hidden; background: var(--paper); }
    :host, * { pointer-events: none !important; }
    :host(:not(.going)), :host(:not(.going)) a { pointer-events: auto !important; }
    *, ::before, ::after { animation: none !important; transition: none !important; }`;
  const root = document.documentElement;
  const siteStyle = document.querySelector("style, link[rel=stylesheet]");
  const loader = document.querySelector("script[type=module]").src; // It names the release.
  let isLeft = false;
  let aliveSince = -Infinity;
  let lastPicture; // the address of the site's picture that was decoded last
  let ahead = {};

  const decode = async (url) => createImageBitmap(await (await fetch(url)).blob());

  // Python asks for pictures here, so that after a reload its picture is decoded while it starts.
  parlour.bitmapAt = (url) => {
    const begun = ahead[url];
    ahead = {};
    lastPicture = url.startsWith("http") ? url : undefined;
    return begun ?? decode(url);
  };

  function decodeAhead(url) {
    ahead = { [url]: decode(url) };
    ahead[url].catch(() => (ahead = {}));
  }

  // A copy is true only while all of this stays the same.
  const circumstances = () => {
    const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const day = new Date().toDateString();
    const look = [root.lang, root.dataset.theme ?? usual, innerWidth, innerHeight];
    return [loader, location.hash, look, day].join();
  };

  function context(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    return canvas.getContext("2d", { willReadFrequently: true });
  }

  // Some privacy settings turn whatever is read from a canvas into noise.
  function readsBack() {
    const pen = context(4, 1);
    pen.fillRect(0, 0, 4, 1);
    return pen.getImageData(0, 0, 4, 1).data.every((byte, at) => Math.abs(byte - (at % 4 === 3) * 255) < 4);
  }

  // A JPEG is many times quicker to make, but needs what is behind it painted in.
  function pixelsOf(element) {
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [element.naturalWidth ?? element.width, element.naturalHeight ?? element.height];
    const scale = Math.min(1, density * Math.max(element.clientWidth / width, element.clientHeight / height));
    const pen = context(Math.ceil(width * scale), Math.ceil(height * scale));
    const isSmall = pen.canvas.width * pen.canvas.height <= SMALL;
    const behind = [];
    for (let each = element; each && !isSmall; each = each.parentElement) behind.unshift(each);
    for (const each of behind) {
      pen.fillStyle = getComputedStyle(each).backgroundColor;
      pen.fillRect(0, 0, width, height);
    }
    pen.drawImage(element, 0, 0, pen.canvas.width, pen.canvas.height);
    return pen.canvas.toDataURL(isSmall ? "image/png" : "image/jpeg", 0.9);
  }

  // What cannot be seen, such as a paused board, leaves no pixels.
  function describe(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches("dialog, script")) return "";
    const attributes = Object.fromEntries([...node.attributes].map((each) => [each.name, each.value]));
    if (node.matches("canvas, img[src^='data:'], img[src^='blob:']")) {
      delete attributes.src;
      const isSeen = node.clientWidth && node.clientHeight && getComputedStyle(node).visibility === "visible";
      if (isSeen && (node.complete ?? node.width)) attributes.src = pixelsOf(node);
    }
    delete attributes.autofocus;
    if (node.checked) attributes.checked = "";
    if (node.selected) attributes.selected = "";
    if (node.matches("input")) attributes.value = node.value;
    return [node.namespaceURI, node.localName, attributes, ...[...node.childNodes].map(describe)];
  }

  function rebuild(description) {
    if (typeof description === "string") return description;
    const [namespace, tag, { style, ...attributes }, ...children] = description;
    const element = document.createElementNS(namespace, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.style.cssText = style ?? ""; // The page's policy forbids the attribute.
    element.append(...children.map(rebuild));
    return element;
  }

  async function paint(canvas) {
    const image = Object.assign(new Image(), { src: canvas.getAttribute("src") });
    await image.decode();
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  }

  function keep() {
    const screen = document.querySelector(".screen, #home:not([hidden])");
    if (isLeft || !root.dataset.ready || !screen || !readsBack()) return;
    if (screen.querySelector("[data-no-copy]")) return; // A reload brings another position.
    isLeft = true;
    // A rule's own text loses a shorthand with var() in it, if a part of that is then overridden.
    const css = document.adoptedStyleSheets.map((sheet) => sheet.source).join("\n");
    const copy = { when: circumstances(), root: root.dataset, css, screen: describe(screen), lastPicture };
    sessionStorage.setItem(KEY, JSON.stringify(copy));
  }

  function show(copy) {
    const holder = Object.assign(document.createElement("div"), { id: "last-screen", ariaHidden: "true" });
    const shadow = holder.attachShadow({ mode: "closed" });
    const page = document.createElement("div");
    Object.assign(page.dataset, copy.root);
    root.dataset.theme = copy.root.theme; // Or the copy is styled twice, when Python sets it.
    page.append(rebuild(copy.screen));
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(copy.css + STILL);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(siteStyle.cloneNode(true), page);
    document.body.append(holder);
    const drawn = Promise.allSettled([...shadow.querySelectorAll("canvas[src]")].map(paint))
      .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
      .then(() => performance.mark("last screen"));
    // Starting Python takes every core, so it waits for this. A hidden tab draws nothing.
    parlour.drawn = Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
    if (copy.lastPicture) parlour.drawn.then(() => decodeAhead(copy.lastPicture));
    addEventListener("hashchange", () => holder.remove(), { once: true });
    new MutationObserver((_, observer) => {
      observer.disconnect();
      comeAlive(holder);
    }).observe(root, { attributeFilter: ["data-ready"] });
  }

  function comeAlive(holder) {
    aliveSince = performance.now();
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    holder.className = "going";
    const fading = holder.animate({ opacity: [1, 1, 0] }, 200);
    fading.finished.finally(() => holder.remove());
  }

  // While Python starts, presses wait in a queue. They were meant for the copy, which may be old.
  function dropEarlier(event) {
    if (event.timeStamp >= aliveSince) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  // Storage may be blocked or full. The loading bar alone will do then.
  const attempt = (step) => () => {
    try {
      step();
    } catch (error) {
      console.debug(error);
    }
  };
  const forget = attempt(() => sessionStorage.removeItem(KEY));

  // These come before Python's listeners, which cover the board of a hidden tab.
  for (const kind of INPUT) addEventListener(kind, dropEarlier, true);
  addEventListener("pagehide", attempt(keep));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return attempt(keep)();
    isLeft = false;
    forget();
  });
  addEventListener("storage", forget); // Another tab has played.

  attempt(() => {
    const copy = JSON.parse(sessionStorage.getItem(KEY));
    forget();
    if (copy?.when === circumstances() && !parlour.hasFailed()) show(copy);
  })();
})();
