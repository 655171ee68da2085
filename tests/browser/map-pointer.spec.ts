import { boxOf, expect, holds, middle, test } from "./map-helpers.ts";

test("a card is written, edited, moved and deleted, and is there after a reload", async ({
  map,
  page,
}) => {
  await expect(map.region.getByText("Your words will gather here")).toBeVisible();
  await map.write("first words", 300, 200);
  await map.card("first words").dblclick();
  await map.finish("better words");
  const to = await map.at(420, 480);
  await map.drag(await map.on("better words"), to);
  await page.reload();
  expect(await map.on("better words")).toEqual({
    x: expect.closeTo(to.x, -0.5),
    y: expect.closeTo(to.y, -0.5),
  });
  await expect(map.region.getByText("1 of 1 card in your words")).toBeVisible();
  await map.select("better words");
  await map.button("Delete").click();
  await expect(map.cards).toHaveCount(0);
});

test("a new card left empty vanishes and leaves no undo step", async ({ map }) => {
  await map.button("+ Card").click();
  await expect(map.editor).toBeFocused();
  await map.region.click({ position: { x: 60, y: 600 } });
  await expect(map.cards).toHaveCount(0);
  await expect(map.button("Undo")).toBeDisabled();
});

test("words being typed survive a reload", async ({ map, page }) => {
  await map.button("+ Card").click();
  await map.editor.pressSequentially("half a thou");
  await page.reload();
  await expect(map.region.getByText("half a thou")).toHaveCount(1);
  await map.button("Fit").click();
  await map.expectOutline("half a thou");
  await page.reload();
  await map.expectOutline("half a thou");
  await expect(map.editor).toBeHidden();
});

test("dropping nests, reorders and takes out, and the parent makes room", async ({ map }) => {
  await map.write("parent", 200, 150);
  await map.write("neighbour", 200, 230);
  await map.write("one", 500, 400);
  await map.write("two", 500, 500);
  await map.drag(await map.on("one"), await map.on("parent"));
  await map.drag(await map.on("two"), await map.on("parent"));
  await map.expectOutline("parent", "  one", "  two", "neighbour");
  expect(await map.faults()).toEqual([]);
  const one = await boxOf(map.card("one"));
  await map.drag(await map.on("two"), { x: one.x + 30, y: one.y + 3 });
  await map.expectOutline("parent", "  two", "  one", "neighbour");
  await map.drag(await map.on("two"), await map.at(500, 400));
  await map.select("one");
  await map.button("Out").click();
  await map.expectOutline("parent", "one", "neighbour", "two");
  expect(await map.faults()).toEqual([]);
});

test("at 50% a child lands where it is dropped, and one undo puts it back", async ({ map }) => {
  await map.write("left", 180, 300);
  await map.add("Tab", "traveller");
  await map.write("right", 520, 300);
  await map.add("Tab", "resident");
  await map.button("Zoom out").click({ clickCount: 2 });
  await expect(map.button("50%")).toBeVisible();
  const [before, resident] = [
    await boxOf(map.card("traveller")),
    await boxOf(map.card("resident")),
  ];
  await map.drag(await map.on("traveller"), { x: resident.x + 20, y: resident.y + 2 });
  await map.expectOutline("left", "right", "  traveller", "  resident");
  await map.button("Undo").click();
  await map.expectOutline("left", "  traveller", "right", "  resident");
  expect(await boxOf(map.card("traveller"))).toEqual(before);
});

test("a link is pulled, labelled, reversed, re-attached and dropped on empty space", async ({
  map,
}) => {
  await map.write("rain", 180, 150);
  await map.write("floods", 520, 150);
  await map.write("mud", 520, 400);
  await map.pullLink("rain", await map.on("floods"));
  await map.finish("brings");
  await expect(map.card("rain → brings → floods")).toHaveText("brings");
  await map.drag(middle(await boxOf(map.region.locator("[data-grip=to]"))), await map.on("mud"));
  await expect(map.card("rain → brings → mud")).toBeVisible();
  await map.button("Reverse").click();
  await expect(map.card("mud → brings → rain")).toBeVisible();

  await map.pullLink("floods", await map.at(200, 600));
  await map.finish("ruin");
  await expect(map.card("floods → ruin")).toBeVisible();
  await map.button("Undo").click();
  await map.expectOutline("rain", "floods", "mud");
  await expect(map.links).toHaveCount(1);
});

test("a link between two children can be clicked and deleted alone", async ({ map, page }) => {
  await map.write("parent", 300, 200);
  await map.add("Tab", "one");
  await map.add("Enter", "two");
  await map.pullLink("one", await map.on("two"));
  await map.finish("");
  await map.select("parent");
  const link = middle(await boxOf(map.links));
  await page.mouse.click(link.x, link.y);
  await map.keys("Delete");
  await expect(map.links).toHaveCount(0);
  await map.expectOutline("parent", "  one", "  two");
});

test("clicks do what each drag does", async ({ map }) => {
  await map.write("one", 200, 200);
  await map.write("two", 500, 200);
  await map.button("Link").click();
  await map.select("one");
  await map.finish("so");
  await expect(map.card("two → so → one")).toBeVisible();
  await map.select("two");
  await map.button("More").click();
  await map.button("Move").click();
  await map.region.click({ position: { x: 400, y: 450 } });
  expect((await map.on("two")).y).toBeCloseTo((await map.at(400, 450)).y, -0.5);
  const { width } = await boxOf(map.card("two"));
  await map.button("Wider").click();
  await expect(map.card("two")).toHaveCSS("width", `${width + 40}px`);
  await map.button("Nest").click();
  await map.select("one");
  await map.expectOutline("one", "  two");
});

test("several cards are selected, moved, copied and deleted together", async ({ map, page }) => {
  await map.write("one", 200, 200);
  await map.write("two", 200, 300);
  await map.write("three", 500, 200);
  const selected = map.region.locator("[aria-current]");
  await map.drag(await map.at(40, 140), await map.at(330, 360));
  await expect(selected).toHaveCount(2);
  const [from, two] = [await map.on("one"), await map.on("two")];
  await map.drag(from, { x: from.x, y: from.y + 300 });
  expect(await map.on("two")).toEqual({ x: two.x, y: two.y + 300 });
  await map.card("three").click({ modifiers: ["Shift"] });
  await expect(selected).toHaveCount(3);
  await map.keys("ControlOrMeta+c", "ControlOrMeta+v", "Shift+Digit1");
  await map.expectOutline("one", "two", "three", "one", "two", "three");
  expect(await map.faults()).toEqual([]);
  await page.keyboard.press("ControlOrMeta+a");
  await map.keys("Delete");
  await expect(map.cards).toHaveCount(0);
});

test("a card is resized and folded", async ({ map }) => {
  const text = "a thought that is long enough to need more than one line";
  await map.write(text, 200, 200);
  await map.add("Tab", "inner");
  const before = await boxOf(map.card(text));
  await map.card(text).locator("p").hover();
  const corner = middle(await boxOf(map.card(text).locator(".map-resizer")));
  await map.drag(corner, { x: corner.x + 250, y: corner.y });
  const after = await boxOf(map.card(text));
  expect(after.width).toBe(before.width + 250);
  expect(after.height).toBeLessThan(before.height);
  await map.button("1 card inside").click();
  await map.expectOutline(text);
  await map.button("1 card inside").click();
  await map.expectOutline(text, "  inner");
});

test("Escape abandons a drag", async ({ map, page }) => {
  await map.write("still", 300, 200);
  const before = await boxOf(map.card("still"));
  await map.hold(middle(before), await map.at(500, 500));
  expect(await boxOf(map.card("still"))).not.toEqual(before);
  await map.keys("Escape");
  await page.mouse.up();
  expect(await boxOf(map.card("still"))).toEqual(before);
});

test("a Mac's Ctrl+click, whose menu swallows the release, starts no drag", async ({
  map,
  page,
}) => {
  await map.write("still", 300, 200);
  const before = await map.on("still");
  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await map.card("still").evaluate((card) => {
    card.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, ctrlKey: true }));
  });
  await page.mouse.move(before.x + 100, before.y + 100);
  expect(await map.on("still")).toEqual(before);
});

test("scrolling pans, Ctrl+scroll zooms about the pointer, and Fit comes back", async ({
  map,
  page,
}) => {
  await map.write("anchor", 300, 300);
  const start = await map.on("anchor");
  await page.mouse.wheel(-40, 100);
  await expect.poll(() => map.on("anchor")).toEqual({ x: start.x + 40, y: start.y - 100 });
  await page.keyboard.down("Space");
  await map.drag(await map.at(100, 500), await map.at(60, 600));
  await page.keyboard.up("Space");
  expect(await map.on("anchor")).toEqual(start);

  const pane = await boxOf(map.region);
  await page.mouse.move(start.x, start.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(map.button("125%")).toBeVisible();
  expect(await map.on("anchor")).toEqual({
    x: expect.closeTo(start.x, 0),
    y: expect.closeTo(start.y, 0),
  });
  expect(await boxOf(map.region)).toEqual(pane);
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);

  await page.mouse.wheel(0, 5000);
  await expect(map.region.getByRole("img", { name: "Minimap" })).toBeVisible();
  await map.button("Fit").click();
  expect(holds(pane, await boxOf(map.card("anchor")))).toBe(true);
  await expect(map.region.getByRole("img", { name: "Minimap" })).toBeHidden();
});

test("words never spill or overlap, in any script", async ({ map }) => {
  await map.write("scripts", 200, 120);
  const texts = [
    "图书馆是镇上最后一个免费的室内场所，人们来这里是为了取暖。".repeat(2),
    "ห้องสมุดเป็นสถานที่ในร่มแห่งสุดท้ายในเมืองที่เข้าได้ฟรี".repeat(2),
    "المكتبة هي آخر مكان داخلي مجاني في المدينة ويأتي الناس إليها من أجل الدفء",
    "पुस्तकालय शहर की आख़िरी मुफ़्त जगह है जहाँ लोग गर्मी के लिए आते हैं",
    "👩‍👩‍👧‍👦🌍 ".repeat(12).trim(),
    "W".repeat(70),
  ];
  for (const [index, text] of texts.entries()) await map.add(index ? "Enter" : "Tab", text);
  await map.button("Fit").click();
  await expect(map.cards).toHaveCount(texts.length + 1);
  expect(await map.faults()).toEqual([]);
});

test("a double click on a low card edits it, though its bar takes the second press", async ({
  map,
}) => {
  await map.write("one", 300, 200);
  const bar = middle(await boxOf(map.button("Delete")));
  await map.keys("Escape");
  await map.drag(await map.on("one"), bar);
  await map.keys("Escape");
  const now = await map.on("one");
  await map.page.mouse.wheel(now.x - bar.x, now.y - bar.y);
  await expect.poll(async () => Math.abs((await map.on("one")).y - bar.y)).toBeLessThan(2);
  await map.page.mouse.dblclick(bar.x, bar.y, { delay: 40 });
  await expect(map.editor).toHaveValue("one");
  await map.expectOutline("one");
});

test("a second pull from a card's dot makes a second link", async ({ map }) => {
  await map.write("a", 120, 300);
  await map.write("b", 460, 300);
  await map.write("c", 460, 480);
  for (const [to, label] of [
    ["b", "so"],
    ["c", "but"],
  ] as const) {
    await map.pullLink("a", await map.on(to));
    await map.finish(label);
  }
  await expect(map.card("a → so → b")).toBeVisible();
  await expect(map.card("a → but → c")).toBeVisible();
});
