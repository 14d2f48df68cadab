//! Line icons on a 24 by 24 grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Restart,
    Dig,
    Flag,
    Star,
    Tick,
    Menu,
    Close,
    Back,
    More,
    Plus,
    Minus,
    Fit,
    Trophy,
    Sliders,
    Question,
    Pause,
    Play,
    Undo,
    Chart,
    Download,
    Upload,
    Table,
    Shield,
    Bin,
    Next,
    Forward,
    First,
    Last,
    Bulb,
    Percent,
    Cap,
    Calendar,
    Folder,
    Share,
    Install,
    Stack,
    Puzzle,
    Endless,
    Pencil,
    Eraser,
    Stopwatch,
    Picture,
}

impl Icon {
    pub fn html(self) -> Html {
        html! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={self.path()} />
            </svg>
        }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Restart => "M19.5 13.5a7.7 7.7 0 1 1-1.9-6.8L20 9M20 4v5h-5",
            Self::Dig => {
                "M16 4l4 4M18 6l-8 8M8 10l6 6-2.5 2.5C9.5 20.5 6 20 4 20c0-2-.5-5.5 1.5-7.5z"
            }
            Self::Flag => "M7 21V3l12 5-12 5",
            Self::Star => "M12 4l2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.8-4.9 2.8 1-5.6L4 9.9l5.6-.7z",
            Self::Tick => "M5.5 12.5l4.5 4.5 8.5-9.5",
            Self::Picture => "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.1",
            Self::Menu => "M5 7h14M5 12h14M5 17h14",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Back => "M15 5l-7 7 7 7",
            Self::More => "M7 10l5 5 5-5",
            Self::Plus => "M5 12h14M12 5v14",
            Self::Minus => "M5 12h14",
            Self::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::Trophy => {
                "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8"
            }
            Self::Sliders => "M4 8h9M19 8h1M4 16h1M11 16h9M13 8a3 3 0 1 0 0-.1M5 16a3 3 0 1 0 0-.1",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Play => "M8 5l11 7-11 7z",
            Self::Undo => "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
            Self::Chart => "M6 20v-7M12 20V4M18 20V9",
            Self::Download => "M12 4v11M7 10l5 5 5-5M5 20h14",
            Self::Upload => "M12 15V4M7 9l5-5 5 5M5 20h14",
            Self::Table => "M4 5h16v14H4zM4 10h16M10 5v14",
            Self::Shield => "M12 3l7 3v6c0 4-3 7.5-7 9-4-1.5-7-5-7-9V6z",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Forward => "M9 5l7 7-7 7",
            Self::First => "M18 6l-7 6 7 6M6 6v12",
            Self::Last => "M6 6l7 6-7 6M18 6v12",
            Self::Bulb => "M9 17v-1.5c0-1.5-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 5-3 6.5V17zM10 21h4",
            Self::Percent => "M19 5L5 19M4.5 7a2.5 2.5 0 1 0 0-.1M14.5 17a2.5 2.5 0 1 0 0-.1",
            Self::Cap => "M2 9l10-5 10 5-10 5zM6 11.5V17c3 2.5 9 2.5 12 0v-5.5",
            Self::Calendar => "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
            Self::Folder => "M3 5h6l2 3h10v11H3z",
            Self::Share => "M12 14V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
            Self::Install => "M6 3h12v18H6zM12 8v7M9 12l3 3 3-3",
            Self::Stack => "M4 9h12v11H4zM8 5h12v11",
            Self::Puzzle => {
                "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4v-4.5a2 2 0 1 0 0-3z"
            }
            Self::Endless => "M12 12c-6-8-9.5-2-9.5 0s3.5 8 9.5 0 9.5-2 9.5 0-3.5 8-9.5 0",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
            Self::Eraser => "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M11 20h9",
            Self::Stopwatch => "M4.5 13.5a7.5 7.5 0 1 0 0-.1M12 13.5V10M10 2.5h4",
            Self::Next => "M10 7l5 5-5 5",
            Self::Question => {
                "M3 12a9 9 0 1 0 0-.1M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 16.8v.1"
            }
        }
    }
}
