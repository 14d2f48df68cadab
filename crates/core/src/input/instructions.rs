//! Which press does what, for a tip, a lesson or the help to put into words.

use super::Handling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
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

impl InputDevice {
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
    pub fn press_to_open(self, device: InputDevice) -> Option<Press> {
        match (device, self.flag_mode) {
            (_, false) => Some(device.plain_press()),
            (InputDevice::Touch, true) => Some(Press::Hold),
            (InputDevice::Mouse, true) => None,
        }
    }

    pub fn press_to_flag(self, device: InputDevice) -> Option<Press> {
        self.allows_flags.then_some(match device {
            InputDevice::Touch if self.flag_mode => Press::Tap,
            InputDevice::Touch => Press::Hold,
            InputDevice::Mouse => Press::RightClick,
        })
    }

    /// A chord needs flags.
    pub fn press_to_chord(self, device: InputDevice) -> Option<Press> {
        self.allows_flags.then_some(match device {
            _ if self.rules.one_click_chord => device.plain_press(),
            InputDevice::Touch => Press::Hold,
            InputDevice::Mouse => Press::BothButtons,
        })
    }
}
