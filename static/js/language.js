// Chooses the language, and translates what shows before Python starts. See docs/languages.md.
// Like page.js, this is a classic script in old syntax.
"use strict";

var i18n = (function () {
  var ENGLISH = "en-GB";
  // Each has a file in locale/, and is named in itself.
  var NAMES = {
    de: "Deutsch",
    "en-GB": "English",
    es: "Español",
    fr: "Français",
    "pt-BR": "Português (Brasil)",
    ru: "Русский",
    ja: "日本語",
    "zh-Hans": "简体中文",
  };
  var LONGEST_BLANK = 1500; // milliseconds for which the page hides its English
  var root = document.documentElement;
  var messages = {};
  var originals = [];

  function isOffered(tag) {
    return Object.keys(NAMES).indexOf(tag) >= 0;
  }

  // The language and the script that a tag implies, as in "zh-Hant" for "zh-TW".
  function kindOf(tag) {
    try {
      var full = new Intl.Locale(tag).maximize();
      return full.language + "-" + full.script;
    } catch (error) {
      return null; // The tag is malformed, or the browser is too old to play in.
    }
  }

  // The browser's preferences that we can meet, in order, each as our tag and the browser's own.
  function matches() {
    var found = [];
    var seen = [];
    (navigator.languages || []).concat(navigator.language || []).forEach(function (locale) {
      // Browsers follow "zh-TW" with a bare "zh", which says nothing about the other script.
      var kind = seen.indexOf(locale) < 0 && kindOf(locale);
      seen.push(locale.split("-")[0]);
      Object.keys(NAMES).forEach(function (tag) {
        if (kind && kind === kindOf(tag)) found.push({ tag: tag, locale: locale });
      });
    });
    return found;
  }

  // What Settings holds. Where that could not be stored, it is in the tab's name.
  function chosen() {
    try {
      var unsaved = /^parlour (\S+)/.exec(window.name);
      var tag = unsaved ? unsaved[1] : JSON.parse(localStorage["parlour/setting/language"]).data;
      return isOffered(tag) ? tag : "";
    } catch (error) {
      return "";
    }
  }

  function gettext(message, values) {
    var text = messages.hasOwnProperty(message) ? messages[message] : message;
    return text.replace(/{(\w+)}/g, function (_, name) {
      return values[name];
    });
  }

  // A text node or an attribute.
  function translate(node) {
    var message = node.nodeValue.trim().replace(/\s+/g, " ");
    if (!messages.hasOwnProperty(message)) return;
    originals.push([node, node.nodeValue]);
    node.nodeValue = node.nodeValue.replace(/\S([^]*\S)?/, gettext.bind(null, message));
  }

  function translatePage() {
    var walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (!/SCRIPT|STYLE/.test(walker.currentNode.parentNode.tagName)) translate(walker.currentNode);
    }
    document.querySelectorAll("[aria-label], meta[name=description]").forEach(function (element) {
      translate(element.attributes["aria-label"] || element.attributes.content);
    });
  }

  function useEnglish() {
    messages = {};
    originals.splice(0).forEach(function (original) {
      original[0].nodeValue = original[1];
    });
    root.lang = self.tag = self.locale = ENGLISH;
  }

  function load() {
    var parsed = new Promise(function (resolve) {
      document.addEventListener("readystatechange", resolve);
    });
    var fetched = fetch("static/build/languages/" + self.tag + ".json").then(function (response) {
      return response.json();
    });
    var reveal = root.classList.remove.bind(root.classList, "translating");
    root.classList.add("translating");
    setTimeout(reveal, LONGEST_BLANK);
    return Promise.all([fetched, parsed])
      .then(function (results) {
        messages = results[0];
        translatePage();
      })
      .catch(useEnglish)
      .then(function () {
        self.pending = null;
        reveal();
      });
  }

  var self = { names: NAMES, chosen: chosen(), gettext: gettext, useEnglish: useEnglish };
  var preferences = matches();
  self.automatic = preferences.length ? preferences[0].tag : ENGLISH;
  root.lang = self.tag = self.chosen || self.automatic;
  // Dates and numbers follow the browser's region, as in "de-CH".
  self.locale = self.tag;
  preferences.reverse().forEach(function (match) {
    if (match.tag === self.tag && match.tag !== ENGLISH) self.locale = match.locale;
  });
  // A promise, until the page's sentences have arrived or failed to.
  self.pending = self.tag === ENGLISH ? null : load();
  return self;
})();
