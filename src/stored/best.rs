//! One best time.

use super::{Json, Object, Read, Stored};
use crate::state::{Best, Category, Dealing};

impl Stored for Best {
    const VERSION: u32 = 1;

    fn write_fields(&self, object: &mut Object) {
        object
            .text("id", &self.id)
            .text("level", &self.category.level)
            .text("dealing", &self.category.dealing.name())
            .plain("time_ms", &self.time_ms)
            .plain("date", &self.date);
    }

    fn read_fields(object: Json) -> Read<Self> {
        Ok(Self {
            id: object.get("id").parsed()?,
            category: Category {
                level: object.get("level").parsed()?,
                dealing: object.get("dealing").one_of(&Dealing::ALL, Dealing::name)?,
            },
            time_ms: object.get("time_ms").number()?,
            date: object.get("date").date()?,
        })
    }
}
