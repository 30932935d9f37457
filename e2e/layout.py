"""Checks that a screen fits every window, and can draw a contact sheet of it.

With PARLOUR_SHEETS set to a folder, each check also writes <name>.png there, light above dark.
"""

import io
import os
from pathlib import Path

from PIL import Image

WINDOWS = ((360, 740), (375, 553), (667, 375), (740, 340), (844, 390), (1280, 800))
SMALLEST = ((360, 553), (667, 331))
TABLETS = ((540, 720), (768, 954), (960, 600), (1024, 768), (1180, 820), (1280, 1024))
OVER_THE_BOARD = ".ribbon, .cover"

# What is wrong with the page as it stands. `inset` is the width of a notch at either side.
FIND_FAULTS = """([overTheBoard, inset]) => {
    const faults = [];
    const all = (selector, root = document) => [...root.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const name = (each) => each.ariaLabel || each.textContent.trim().slice(0, 40) || each.className;
    const inWindow = (box) => box.left > inset - 1 && box.right < innerWidth - inset + 1
        && box.top > -1 && box.bottom < innerHeight + 1;
    const dialog = all("dialog[open]").at(-1);
    const screen = document.querySelector(".screen");

    for (const each of [document.documentElement, screen, ...all(".page-body, .dock")]) {
        if (each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
            faults.push(`${each.className || "the page"} scrolls`);
    }

    const controls = all("button, a[href], select, input, textarea", dialog ?? screen)
        .filter((each) => !each.closest(".by-touch")); // These are a screen reader's.
    for (const control of controls) {
        const target = control.closest("label") ?? control;
        // A list may be longer than its sheet, and a tray wider than its dock.
        if (target.closest(".dialog-body, .beside, [data-scrolls]"))
            target.scrollIntoView({ block: "nearest", inline: "nearest" });
        const box = target.getBoundingClientRect();
        if (Math.min(box.width, box.height) < 43.5)
            faults.push(`${name(target)} is ${box.width.toFixed()}×${box.height.toFixed()}`);
        if (!inWindow(box)) faults.push(`${name(target)} is out of the window`);
        else if (!target.closest("[inert]")) {
            const spots = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]];
            const tops = spots.map(([x, y]) =>
                document.elementFromPoint(box.left + x * box.width, box.top + y * box.height));
            const other = tops.find((top) => !target.contains(top));
            if (other) faults.push(`${name(target)} is covered by ${name(other)}`);
        }
        if (control.matches(".button:not(.round)") && control.scrollWidth > control.clientWidth + 1)
            faults.push(`${name(target)} is too narrow for its label`);
    }
    for (const list of all(".dialog-body, .beside, [data-scrolls]")) list.scrollTo(0, 0);
    const labels = controls.filter((each) => each.matches(".button")).map(name);
    for (const label of new Set(labels.filter((each, at) => labels.indexOf(each) < at)))
        faults.push(`${label} appears twice`);

    const canvas = document.querySelector("canvas[data-board]");
    if (!canvas || dialog) return faults;
    const board = canvas.getBoundingClientRect();
    const [across, down] = [board.width / innerWidth, board.height / innerHeight];
    const [wide, tall] = innerHeight >= innerWidth ? [0.85, 0.55] : [0.6, 0.8];
    if (across < wide && down < tall)
        faults.push(`the board is only ${board.width.toFixed()}×${board.height.toFixed()}`);
    if (!inWindow(board)) faults.push("the board is out of the window");
    const parts = ".heading, .gauge, .picture, .message, .dock, .result, .toolbar, .notice, .card";
    for (const part of [...all(parts), ...controls]) {
        const box = part.getBoundingClientRect();
        const overlaps = box.left < board.right - 1 && box.right > board.left + 1
            && box.top < board.bottom - 1 && box.bottom > board.top + 1;
        if (overlaps && !part.closest(overTheBoard))
            faults.push(`${name(part)} lies over the board`);
    }
    for (const each of all(".gauge dd, .result h2")) {
        const box = each.getBoundingClientRect();
        const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
        if (!inWindow(box) || !each.contains(top)) faults.push(`${name(each)} cannot be seen`);
    }
    return faults;
}"""

# Words that leave their box or the window, with no way to scroll down to them, and a dialog's main
# button if it has to be scrolled to.
FIND_CUT_TEXT = """() => {
    const faults = new Set();
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
        if (parent.closest(".unseen, textarea, select")) continue;
        if (getComputedStyle(parent).clipPath !== "none") continue;
        const range = new Range();
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        const slack = parseFloat(getComputedStyle(parent).fontSize) / 4 + 1;
        let [across, down, found] = [true, true, false];
        const check = (box, name) => {
            if (found) return;
            found = across && (words.left < box.left - 1.5 || words.right > box.right + 1.5)
                || down && (words.top < box.top - slack || words.bottom > box.bottom + slack);
            if (found) faults.add(`“${text.data.trim().slice(0, 30)}” leaves ${name}`);
        };
        for (let each = parent; each !== document.body; each = each.parentElement) {
            const style = getComputedStyle(each);
            if (style.display === "contents") continue;
            if (style.overflowY === "auto" && each.clientHeight >= 4 * slack) down = false;
            if (each.matches("[data-scrolls]")) across = false;
            const isBox = style.overflowX !== "visible" || style.borderLeftStyle !== "none"
                || each.matches("button, .gauge, .dock, td, th");
            if (isBox) check(each.getBoundingClientRect(), each.className || each.tagName);
        }
        check({ left: 0, right: innerWidth }, "the window");
        const button = down && across && parent.closest(".screen button:not([inert] *)");
        const middle = [words.x + words.width / 2, words.y + words.height / 2];
        if (button && !button.contains(document.elementFromPoint(...middle)))
            faults.add(`“${text.data}” is covered`);
    }
    const main = root.matches("dialog") && root.querySelector(".primary:not(.round, [autofocus])");
    if (main && main.getBoundingClientRect().bottom > root.getBoundingClientRect().bottom)
        faults.add(`“${main.textContent}” is out of view`);
    return [...faults];
}"""

# Words of a button or a title that are broken over two lines, and a title that is cut short.
FIND_BROKEN_WORDS = """() => [...document.querySelectorAll(".screen :is(.button > span, h1)")]
    .flatMap((label) => [...label.childNodes].flatMap((text) =>
        [...(text.data ?? "").matchAll(/\\p{L}+/gu)].filter((word) => {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            return range.getClientRects().length > 1 || label.scrollWidth > label.clientWidth + 1;
        }).map(String)))"""


def resize(player, window):
    player.page.set_viewport_size({"width": window[0], "height": window[1]})
    player.frames(3)  # the new layout, the board's new size, and its painting


def faults_now(player, notch=0):
    """A badge that arrives late takes room, which the board gives up only before the next frame."""
    if not player.page.evaluate(FIND_FAULTS, [OVER_THE_BOARD, notch]):
        return []
    player.frames(3)
    return player.page.evaluate(FIND_FAULTS, [OVER_THE_BOARD, notch])


def check_layout(player, name, windows=WINDOWS):
    """Turn and resize the open page through the windows, and end in the one that it began in."""
    folder, first = os.environ.get("PARLOUR_SHEETS"), player.page.viewport_size
    faults, columns = [], []
    for window in windows:
        resize(player, window)
        faults += [f"{name} at {window[0]}×{window[1]}: {each}" for each in faults_now(player)]
        if folder:
            dark, light = (_screenshot(player, theme) for theme in ("dark", "light"))
            columns.append([light, dark])
    resize(player, tuple(first.values()))
    if folder:
        Path(folder).mkdir(parents=True, exist_ok=True)
        _contact_sheet(columns).save(Path(folder) / f"{name}.png")
    assert not faults, "\n".join(faults)


def board_boxes(player, windows=WINDOWS):
    """Where the board is in each window, to compare before and after a hint."""
    first, boxes = player.page.viewport_size, []
    for window in windows:
        resize(player, window)
        boxes.append(player.board.bounding_box())
    resize(player, tuple(first.values()))
    return boxes


def _screenshot(player, theme):
    player.page.emulate_media(color_scheme=theme)
    player.frames()
    return Image.open(io.BytesIO(player.page.screenshot(scale="css")))


def _contact_sheet(columns, gap=12):
    """For each theme, the upright and desktop windows in a row, over the sideways phones."""
    rows = [
        [shot for shot in shots if (shot.height < min(shot.width, 500)) == sideways]
        for shots in zip(*columns, strict=True)
        for sideways in (False, True)
    ]
    rows = [row for row in rows if row]
    width = max(sum(shot.width + gap for shot in row) for row in rows)
    heights = [max(shot.height for shot in row) + gap for row in rows]
    sheet = Image.new("RGB", (width + gap, sum(heights) + gap), "grey")
    for at, row in enumerate(rows):
        for place, shot in enumerate(row):
            left = sum(before.width + gap for before in row[:place])
            sheet.paste(shot, (left + gap, sum(heights[:at]) + gap))
    return sheet
