//! Which press does what, for a tip, a lesson or the help to put into words.

use super::Handling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A finger or a pen.
    Touch,
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Tap,
    Hold,
    Click,
    RightClick,
    BothButtons,
}

impl Device {
    pub fn plain_press(self) -> Press {
        match self {
            Self::Touch => Press::Tap,
            Self::Mouse => Press::Click,
        }
    }
}

impl Press {
    /// The value of the messages' `$press` variable.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tap => "tap",
            Self::Hold => "hold",
            Self::Click => "click",
            Self::RightClick => "right-click",
            Self::BothButtons => "both-buttons",
        }
    }
}

impl Handling {
    /// In flag mode, no button of the mouse opens a cell.
    pub fn press_to_open(self, device: Device) -> Option<Press> {
        match (device, self.flag_mode) {
            (_, false) => Some(device.plain_press()),
            (Device::Touch, true) => Some(Press::Hold),
            (Device::Mouse, true) => None,
        }
    }

    pub fn press_to_flag(self, device: Device) -> Option<Press> {
        self.allows_flags.then_some(match device {
            Device::Touch if self.flag_mode => Press::Tap,
            Device::Touch => Press::Hold,
            Device::Mouse => Press::RightClick,
        })
    }

    /// A chord needs flags.
    pub fn press_to_chord(self, device: Device) -> Option<Press> {
        self.allows_flags.then_some(match device {
            _ if self.rules.one_click_chord => device.plain_press(),
            Device::Touch => Press::Hold,
            Device::Mouse => Press::BothButtons,
        })
    }
}
