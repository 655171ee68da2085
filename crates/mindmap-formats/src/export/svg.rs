//! A picture of the map, in plain shapes and text that any SVG reader draws.

use super::layout::Layout;
use super::type_widths::{BADGE_SIZE, CARD_SIZE, badge_width, width, wrap};
use crate::direction::is_right_to_left;
use crate::markup::Escaped;
use mindmap_canvas::metrics::{
    BADGE_GAP, BADGE_HEIGHT, BADGE_ROW, LABEL_LINE, LINE, NOTE_LINE, PADDING, WIDEST_LABEL,
};
use mindmap_canvas::{Curve, Marks, Rect, Route, Vec2, shown_label};
use mindmap_core::{Fragment, FragmentCard, FragmentLink, Label};

// The light theme of style/tokens.css.
const BACKDROP: &str = "#faf9f5";
const PAPER: &str = "#ffffff";
const GROUP: &str = "#f4f0e7";
const SAND: &str = "#ebe6d9";
const INK: &str = "#22201c";
const INK_SOFT: &str = "#6a6557";
const OUTLINE: &str = "#c9c2b0";
const STROKE: &str = "#857f6d";
const AI: &str = "#6440c4";
const AI_WASH: &str = "#f3efff";
const AI_BADGE: &str = "#e4dbff";
const SERIF: &str = "'Iowan Old Style', Charter, 'Noto Serif', Georgia, 'Times New Roman', serif";
const SANS: &str = "'Segoe UI', 'Noto Sans', Helvetica, Arial, sans-serif";
const DASHED: &str = r#" stroke-dasharray="5 4""#;

const MARGIN: f64 = 32.0;
const LABEL_SIZE: f64 = 13.0;

/// The largest bitmap that every browser will paint, phones included.
const LONGEST_SIDE: f64 = 16_384.0;
const MOST_PIXELS: f64 = 4096.0 * 4096.0;

/// In map pixels along the longer side.
const LARGEST_WITH_WORDS: f64 = 5000.0;

#[derive(Default)]
pub struct Picture {
    /// From the bottom up. Links pass over parents, so that they reach the cards inside.
    parents: String,
    links: String,
    cards: String,
    words: String,
    area: Option<Rect>,
    /// Pixels for each map pixel, if not one.
    scale: Option<f64>,
}

impl Picture {
    pub fn of(fragment: &Fragment) -> Self {
        let (layout, mut picture) = (Layout::of(fragment), Self::default());
        for (index, card) in fragment.cards.iter().enumerate() {
            picture.draw_card(
                card,
                &layout.marks(index),
                layout.rect(index),
                layout.encloses(index),
            );
            if let Some(curve) = layout.branch(index) {
                picture.links += &line(curve, card.nesting.is_ai());
            }
        }
        for link in &fragment.links {
            layout.route(link).into_iter().for_each(|route| picture.draw_link(link, route));
        }
        picture
    }

    /// Twice the size for sharpness, or as much smaller as a bitmap needs it to be.
    pub fn sized_for_pixels(self) -> Self {
        let frame = self.frame();
        let to_side = LONGEST_SIDE / frame.width().max(frame.height());
        Self { scale: Some((MOST_PIXELS / frame.area()).sqrt().min(to_side).min(2.0)), ..self }
    }

    /// For a small box. Where words would be specks they are left out, which spares the browser
    /// setting thousands of lines.
    pub fn sized_for_thumbnail(self) -> Self {
        let scale = LARGEST_WITH_WORDS / self.frame().width().max(self.frame().height());
        if scale < 1.0 {
            Self { words: String::new(), scale: Some(scale / 2.0), ..self }
        } else {
            self
        }
    }

    /// Widened to take in `other`'s area too, so that a series of pictures holds still.
    pub fn framed_with(mut self, other: &Self) -> Self {
        self.area = Rect::around([self.area, other.area].into_iter().flatten());
        self
    }

    pub fn svg(&self, title: &str) -> String {
        let (frame, scale) = (self.frame(), self.scale.unwrap_or(1.0));
        let (Vec2 { x, y }, Vec2 { x: wide, y: high }) = (frame.min.round(), frame.size().round());
        let [width, height] = [wide, high].map(|length| (length * scale).floor().max(1.0));
        // Outlines stay visible however small the picture is, so that it is never blank.
        let (stroke, outline) = if scale < 1.0 { (1.5 / scale, INK_SOFT) } else { (1.2, OUTLINE) };
        // Rounding to whole pixels changes a long, thin picture's shape enough to leave its ends bare.
        let fit = if self.scale.is_some() { "none" } else { "xMidYMid" };
        let Self { parents, links, cards, words, .. } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {wide} {high}" preserveAspectRatio="{fit}" color="{outline}" stroke-width="{stroke:.1}" font-family="{SERIF}" font-size="{CARD_SIZE}">
<title>{}</title>
<rect x="{x}" y="{y}" width="{wide}" height="{high}" fill="{BACKDROP}"/>
{parents}{links}{cards}{words}</svg>
"#,
            Escaped(title)
        )
    }

    fn frame(&self) -> Rect {
        self.area.unwrap_or_default().inflated(MARGIN)
    }

    fn cover(&mut self, rect: Rect) {
        self.area = Some(self.area.map_or(rect, |area| area.union(rect)));
    }

    fn draw_card(&mut self, card: &FragmentCard, marks: &Marks, rect: Rect, encloses: bool) {
        self.cover(rect);
        let is_ai = card.origin.is_ai();
        let fill = if is_ai {
            AI_WASH
        } else if encloses {
            GROUP
        } else {
            PAPER
        };
        let (stroke, dashes) =
            if is_ai || card.nesting.is_ai() { (AI, DASHED) } else { ("currentColor", "") };
        let layer = if encloses { &mut self.parents } else { &mut self.cards };
        *layer += &shape(rect, 10.0, &format!(r#"fill="{fill}" stroke="{stroke}"{dashes}"#));

        let inside = rect.padded(PADDING * -1.0);
        let font = if is_ai { format!(r#" font-family="{SANS}""#) } else { String::new() };
        let (is_reversed, mut at) = (is_right_to_left(&card.text), inside.min);
        if let Some(role) = marks.role {
            self.words += &note(&role.name().to_uppercase(), at);
            at.y += NOTE_LINE;
        }
        for line in wrap(&card.text, CARD_SIZE, inside.width()) {
            let start = Vec2::new(if is_reversed { inside.max.x } else { at.x }, at.y + 16.0);
            self.words += &text(&line, start, is_reversed, &format!(r#"fill="{INK}"{font}"#));
            at.y += LINE;
        }
        if marks.lacks_evidence {
            self.words += &note("No evidence yet", at);
            at.y += NOTE_LINE;
        }
        for label in [card.origin.label].into_iter().chain(marks.labels()).flatten() {
            if at.x > inside.min.x && at.x + badge_width(label) > inside.max.x {
                at = Vec2::new(inside.min.x, at.y + BADGE_ROW);
            }
            self.words += &badge(label, at + Vec2::new(0.0, BADGE_GAP));
            at.x += badge_width(label) + BADGE_GAP;
        }
        if let Some(share) = marks.grouped_share() {
            self.words += &note(&share, at + Vec2::new(0.0, BADGE_GAP + 1.0));
        }
    }

    fn draw_link(&mut self, link: &FragmentLink, Route { curve, label }: Route) {
        let colour = if link.origin.is_ai() { AI } else { STROKE };
        let head = curve.arrowhead(1.0).map(pair).join(" ");
        self.links += &line(curve, link.origin.is_ai());
        self.links += &format!("<polygon points=\"{head}\" fill=\"{colour}\"/>\n");
        [0.25, 0.5, 0.75].into_iter().for_each(|along| self.cover(Rect::point(curve.at(along))));

        let lines = if link.label.is_empty() {
            Vec::new()
        } else {
            wrap(&link.label, LABEL_SIZE, WIDEST_LABEL)
        };
        let mark = shown_label(&link.origin);
        let rows = lines.len() + usize::from(mark.is_some());
        let mut at = label.centre() - Vec2::new(0.0, rows as f64 * LABEL_LINE / 2.0);
        let ink = if link.origin.is_ai() { AI } else { INK_SOFT };
        let style = format!(
            r#"fill="{ink}" font-size="{LABEL_SIZE}" font-style="italic" text-anchor="middle""#
        );
        for line in lines {
            let size = Vec2::new(width(&line, LABEL_SIZE) + 4.0, LABEL_LINE);
            let ground = Rect::new(at - Vec2::new(size.x / 2.0, 0.0), size);
            self.cover(ground);
            self.words += &shape(ground, 4.0, &format!(r#"fill="{BACKDROP}""#));
            self.words +=
                &text(&line, at + Vec2::new(0.0, 13.0), is_right_to_left(&link.label), &style);
            at.y += LABEL_LINE;
        }
        if let Some(mark) = mark {
            let corner = at - Vec2::new(badge_width(mark) / 2.0, 0.0);
            self.cover(Rect::new(corner, Vec2::new(badge_width(mark), BADGE_HEIGHT)));
            self.words += &badge(mark, corner);
        }
    }
}

fn pair(point: Vec2) -> String {
    format!("{:.1},{:.1}", point.x, point.y)
}

fn line(curve: Curve, is_ai: bool) -> String {
    let (colour, dashes) = if is_ai { (AI, DASHED) } else { (STROKE, "") };
    let [start, first, second, end] = curve.0.map(pair);
    format!(
        "<path d=\"M{start} C{first} {second} {end}\" fill=\"none\" stroke=\"{colour}\"{dashes}/>\n"
    )
}

/// Small print on a card, such as its role.
fn note(words: &str, corner: Vec2) -> String {
    let style = format!(r#"fill="{INK_SOFT}" font-family="{SANS}" font-size="11""#);
    text(words, corner + Vec2::new(0.0, 12.0), false, &style)
}

fn shape(rect: Rect, radius: f64, style: &str) -> String {
    let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (rect.min, rect.size());
    format!(
        "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius}\" {style}/>\n"
    )
}

fn text(line: &str, Vec2 { x, y }: Vec2, is_reversed: bool, style: &str) -> String {
    let direction = if is_reversed { r#" direction="rtl" unicode-bidi="embed""# } else { "" };
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" {style}{direction}>{}</text>\n",
        Escaped(line.trim_end())
    )
}

fn badge(label: Label, corner: Vec2) -> String {
    let (fill, ink) = if label.is_ai() { (AI_BADGE, AI) } else { (SAND, INK_SOFT) };
    let rect = Rect::new(corner, Vec2::new(badge_width(label), BADGE_HEIGHT));
    let style = format!(
        r#"fill="{ink}" font-family="{SANS}" font-size="{BADGE_SIZE}" text-anchor="middle""#
    );
    shape(rect, BADGE_HEIGHT / 2.0, &format!(r#"fill="{fill}""#))
        + &text(&label.to_string(), rect.centre() + Vec2::new(0.0, 4.0), false, &style)
}
