//! What the map's pane sends.

use crate::{App, Intent};
use mindmap_canvas::{Bars, Command, Exit, Host, Pointer, Press, Subject, Vec2};
use mindmap_core::{CardId, LinkId};

pub enum MapIntent {
    Run(Command),
    /// The key of a command is being held. All its repeats are one undo step.
    Repeat(Command),
    Collapse(CardId),
    /// The selection has been put on the clipboard.
    Cut,
    /// The keyboard's focus has reached a card or a link.
    Focused(Option<CardId>, Option<LinkId>),

    Press(Pointer, Press),
    Drag(Pointer),
    Lift(Pointer),
    Abort,
    /// With how many of its two presses reached the map.
    DoubleClick(Vec2, usize),

    /// These two serve the editor in the Outline as well.
    Type(String),
    /// It does nothing once the editor has gone on to another subject.
    CloseEditor(Subject, Exit),

    Pan(Vec2),
    /// By a factor, around a point.
    Zoom(f64, Vec2),
    CentreOnMinimap(Vec2),
    CameraStopped,

    /// The pane is new on the page, and has nothing drawn.
    Mounted,
    Resized(Vec2),
    BarsChanged(Bars),
    ColoursChanged,
    /// The true heights of the words of the drawn cards.
    Measured(Vec<(CardId, f64)>),
    /// Has the next frame hold the elements, even if none has changed.
    Invalidate,
    /// Makes the frame that [`App::take_frame`] gives.
    Draw,
}

impl Intent for MapIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Run(command) => app.run_command(Host::Map, command, false),
            Self::Repeat(command) => app.run_command(Host::Map, command, true),
            Self::Collapse(id) => app.update_board(|board, map| board.collapse(map, vec![id])),
            Self::Cut => app.update_board(|board, map| board.cut(map)),
            Self::Focused(card, link) => {
                app.update_board(|board, map| board.follow_focus(map, card, link));
            }

            Self::Press(pointer, press) => {
                app.map.board.set_host(Host::Map);
                app.update_board(|board, map| board.press(map, pointer, press));
            }
            Self::Drag(pointer) => app.update_board(|board, map| board.drag(map, pointer)),
            Self::Lift(pointer) => app.update_board(|board, map| board.lift_pointer(map, pointer)),
            Self::Abort => app.update_board(|board, map| _ = board.abort(map)),
            Self::DoubleClick(at, presses) => {
                app.update_board(|board, map| board.double_click(map, at, presses));
            }

            Self::Type(text) => app.update_board(|board, map| board.type_text(map, text)),
            Self::CloseEditor(subject, exit) => {
                if app.map.board.editing().is_some_and(|editing| editing.subject == subject) {
                    app.update_board(|board, map| board.commit(map, exit));
                }
            }

            Self::Pan(by) => app.update_board(|board, map| board.pan(map, by)),
            Self::Zoom(factor, pivot) => {
                app.update_board(|board, map| board.zoom(map, factor, pivot));
            }
            Self::CentreOnMinimap(at) => app.update_board(|board, _| board.centre_on_minimap(at)),
            Self::CameraStopped => {
                app.update_board(|board, _| board.camera_stopped());
                app.keep_camera();
            }

            Self::Mounted => app.update_board(|board, _| board.begin_first_paint()),
            Self::Resized(size) => app.update_board(|board, _| board.resize(size)),
            Self::BarsChanged(bars) => app.update_board(|board, _| board.set_bars(bars)),
            Self::ColoursChanged => app.update_board(|board, _| board.repaint()),
            Self::Measured(heads) => {
                if app.with_board(|board, project| board.correct(project.map(), &heads))
                    == Some(true)
                {
                    app.follow_board();
                }
            }
            Self::Invalidate => app.update_board(|board, _| board.invalidate()),
            Self::Draw => {
                let frame = app.with_board(|board, project| board.frame(project.map()));
                app.map.frame.set(frame.flatten());
            }
        }
    }
}
