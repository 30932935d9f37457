// What must work without Python: the theme before the first paint, and saying why Python failed.
// This is a classic script in old syntax, since file:// and old browsers run nothing else.
"use strict";

var parlour = (function () {
  var gettext_noop = String; // It marks a text for the template.
  var MESSAGES = {
    file: [
      gettext_noop("Parlour needs a web server"),
      gettext_noop(
        "Browsers do not run Python from a page opened as a file. In the project’s folder, run " +
          "“python3 -m parlour” and open the address that it prints."
      ),
    ],
    old: [
      gettext_noop("This browser cannot run Parlour"),
      gettext_noop(
        "It is too old, or it has WebAssembly turned off. Update it, or try a current Chrome, " +
          "Edge, Firefox or Safari."
      ),
    ],
    missing: [
      gettext_noop("A file is missing"),
      gettext_noop(
        "The server does not have {file}. Reload the page. If the site is yours, run " +
          "“python3 -m parlour” once, or upload everything that “python3 -m parlour build” wrote."
      ),
    ],
    type: [
      gettext_noop("The server sends the wrong MIME type"),
      gettext_noop(
        "It sends {file} as {sent}, and browsers run it only as {wanted}. If the site is yours, " +
          "set that type on the server, or use “python3 -m parlour”."
      ),
    ],
    network: [
      gettext_noop("The download was interrupted"),
      gettext_noop(
        "The browser could not fetch {file}. Check your connection and reload the page."
      ),
    ],
    start: [
      gettext_noop("Parlour could not start"),
      gettext_noop(
        "Reload the page. If this happens again, a file may be damaged or the browser may need " +
          "an update: the details say more."
      ),
    ],
    died: [
      gettext_noop("Python has stopped"),
      gettext_noop("Your games are saved up to the last move. Reload the page to carry on."),
    ],
  };
  var isCached = (performance.getEntriesByType("navigation")[0] || {}).workerStart > 0;
  var failed = false;

  function applyTheme() {
    try {
      var theme = JSON.parse(localStorage.getItem("parlour/setting/theme")).data;
      if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
    } catch (error) {
      // Nothing is chosen, or storage is blocked: follow the system.
    }
  }

  function show(problem, details) {
    if (document.readyState === "loading") {
      return addEventListener("DOMContentLoaded", show.bind(null, problem, details));
    }
    if (i18n.pending) i18n.pending.then(show.bind(null, problem, details));
    var panel = document.getElementById("failure");
    var message = MESSAGES[problem.kind];
    var report = panel.querySelector("pre");
    panel.querySelector("h2").textContent = i18n.gettext(message[0]);
    panel.querySelector("p").textContent = i18n.gettext(message[1], problem);
    report.textContent = details + "\n\n" + navigator.userAgent;
    panel.querySelector("[data-reload]").onclick = location.reload.bind(location);
    panel.querySelector("[data-copy]").onclick = function () {
      // Plain HTTP has no clipboard, but selected text can always be copied.
      panel.querySelector("details").open = true;
      getSelection().selectAllChildren(report);
      document.execCommand("copy");
    };
    document.getElementById("loading").hidden = true;
    document.documentElement.removeAttribute("data-ready");
    // These would cover the panel, and nothing is left to close them.
    [].forEach.call(document.querySelectorAll("dialog, #last-screen"), function (cover) {
      cover.parentNode.removeChild(cover);
    });
    panel.setAttribute("role", "alert");
    panel.hidden = false;
    panel.scrollIntoView();
  }

  function fileOf(url) {
    return new URL(url).pathname.split("/").pop();
  }

  // Browsers do not tell a page why a script failed to load, so ask for the file again.
  function examine(url) {
    var file = fileOf(url);
    var wanted = /\.m?js$/.test(file) ? "javascript" : /\.wasm$/.test(file) ? "wasm" : "";
    return fetch(url, { method: "HEAD", cache: "no-store" }).then(
      function (response) {
        var sent = response.headers.get("Content-Type") || "–";
        // Some hosts answer with a page of their own for any file that they lack.
        if (!response.ok || /html/.test(sent)) return { kind: "missing", file: file };
        if (sent.indexOf(wanted) >= 0) return null;
        wanted = (wanted === "wasm" ? "application/" : "text/") + wanted;
        return { kind: "type", file: file, sent: sent, wanted: wanted };
      },
      function () {
        return { kind: "network", file: file };
      }
    );
  }

  function filesAskedFor() {
    var tags = document.querySelectorAll("script[src], link[rel=modulepreload]");
    var urls = [].concat([].slice.call(tags), performance.getEntriesByType("resource"));
    return urls
      .map(function (each) {
        return each.src || each.href || each.name;
      })
      .filter(function (url) {
        return /\.(m?js|wasm|pack|toml|json)(\?|$)/.test(url) && !/\/languages\//.test(url);
      });
  }

  // Shows the first failure only. With no `kind`, the cause is looked for among the page's files.
  function fail(error, kind) {
    if (failed) return;
    failed = true;
    var details = String((error && error.message) || error);
    if (kind) return show({ kind: kind }, details);
    var lost = error && error.url;
    var suspects = (lost ? [lost] : []).concat(filesAskedFor());
    Promise.all(suspects.map(examine)).then(function (problems) {
      // The server has a file that did not arrive, so its download was cut off.
      var otherwise = lost ? { kind: "network", file: fileOf(lost) } : { kind: "start" };
      show(problems.filter(Boolean)[0] || otherwise, details);
    });
  }

  function onError(event) {
    var script = event.target.tagName === "SCRIPT" && event.target;
    if (script) fail({ message: "Could not load " + script.src, url: script.src });
    else if (event.target === window) fail(event.reason || event.error || event.message);
  }

  applyTheme();
  // A game from the offline copy is a moment away, and drawing the menu first would only delay it.
  if (isCached && /\w/.test(location.hash)) document.documentElement.classList.add("no-menu");
  if (location.protocol === "file:") {
    fail("The address is " + location.href, "file");
  } else if (!(window.WebAssembly && WebAssembly.Tag)) {
    fail("WebAssembly with exception handling is missing.", "old");
  } else if (!(document.adoptedStyleSheets && window.DecompressionStream)) {
    fail("Constructed style sheets or compression streams are missing.", "old");
  } else if (!CSS.supports("color", "light-dark(white, black)")) {
    fail("The CSS function light-dark() is missing.", "old");
  }
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);

  return {
    isCached: isCached,
    fail: fail,
    hasFailed: function () {
      return failed;
    },
    // From here on, errors are Python's to report.
    started: function () {
      removeEventListener("error", onError, true);
      removeEventListener("unhandledrejection", onError);
    },
  };
})();
