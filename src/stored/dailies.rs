//! The first attempt at each daily board.

use super::{Json, Object, Read, Stored, json};
use crate::state::{Dailies, DailyEnd, DailyResult, Fault};

/// A century of them. It bounds the work of a merge.
const MOST_DAYS: usize = 36_600;

impl Stored for Dailies {
    const VERSION: u32 = 1;

    fn write_fields(&self, object: &mut Object) {
        let mut days = self.all().iter().map(|result| {
            let DailyResult { day, id, began, end, time_ms, on_the_day, assisted } = result;
            let end = end.name();
            format!("[\"{day}\",\"{id}\",{began},\"{end}\",{time_ms},{on_the_day},{assisted}]")
        });
        object.plain("days", &json::list(&mut days));
    }

    fn read_fields(object: Json) -> Read<Self> {
        let mut dailies = Self::default();
        for row in object.get("days").list()? {
            let ([day, id, began, end, time_ms, on_the_day, assisted], ..MOST_DAYS) =
                (&row.list()?[..], dailies.all().len())
            else {
                return Err(Fault::Damaged);
            };
            dailies.add(DailyResult {
                day: day.parsed()?,
                id: id.parsed()?,
                began: began.date()?,
                end: end.one_of(&DailyEnd::ALL, DailyEnd::name)?,
                time_ms: time_ms.number()?,
                on_the_day: on_the_day.flag()?,
                assisted: assisted.flag()?,
            });
        }
        Ok(dailies)
    }
}
