//! Every stored value is a JSON object with a `version`. Reading brings an older one up to date.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::Fault;

/// Rewrites a stored object from one version to the next.
pub type Migration = fn(&mut IndexMap<String, Box<RawValue>>);

pub trait Stored: Sized {
    /// The fields of the latest version, without `version` itself.
    type Fields: Serialize + DeserializeOwned;

    /// The steps from version 1 to the latest, in order. Add one for any change that an older
    /// release would misread, a new enum value included. That raises the version.
    const MIGRATIONS: &[Migration] = &[];
    const LATEST_VERSION: usize = 1 + Self::MIGRATIONS.len();

    fn to_fields(&self) -> Self::Fields;
    fn from_fields(fields: Self::Fields) -> Result<Self, Fault>;

    fn to_json(&self) -> String {
        let versioned = Versioned { version: Self::LATEST_VERSION, fields: self.to_fields() };
        serde_json::to_string(&versioned).expect("stored values are plain data")
    }

    fn from_json(json: &str) -> Result<Self, Fault> {
        let Header { version } = parse(json)?;
        let fields = match version {
            0 => return Err(Fault::Damaged),
            _ if version > Self::LATEST_VERSION => return Err(Fault::Newer),
            _ if version == Self::LATEST_VERSION => parse(json)?,
            _ => parse(&migrate(json, &Self::MIGRATIONS[version - 1..])?)?,
        };
        Self::from_fields(fields)
    }
}

/// A value that is stored as it is.
pub trait Plain: Clone + Serialize + DeserializeOwned {
    fn is_sound(&self) -> bool {
        true
    }
}

impl<T: Plain> Stored for T {
    type Fields = Self;

    fn to_fields(&self) -> Self {
        self.clone()
    }

    fn from_fields(value: Self) -> Result<Self, Fault> {
        if value.is_sound() { Ok(value) } else { Err(Fault::Damaged) }
    }
}

#[derive(Serialize)]
struct Versioned<Fields> {
    version: usize,
    #[serde(flatten)]
    fields: Fields,
}

#[derive(Deserialize)]
struct Header {
    version: usize,
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Fault> {
    serde_json::from_str(json).map_err(|_| Fault::Damaged)
}

fn migrate(json: &str, migrations: &[Migration]) -> Result<String, Fault> {
    let mut object = parse(json)?;
    for migration in migrations {
        migration(&mut object);
    }
    Ok(serde_json::to_string(&object).expect("it was read as JSON"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1 had `seconds`, version 2 turned that into `ms`, and version 3 added `shape`.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Lap {
        ms: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        shape: Option<String>,
    }

    impl Stored for Lap {
        type Fields = Self;

        const MIGRATIONS: &[Migration] = &[
            |lap| {
                let seconds = lap.shift_remove("seconds").and_then(|s| parse::<u64>(s.get()).ok());
                lap.insert(
                    "ms".into(),
                    serde_json::value::to_raw_value(&seconds.map(|s| 1000 * s)).unwrap(),
                );
            },
            |_| {},
        ];

        fn to_fields(&self) -> Self {
            self.clone()
        }

        fn from_fields(lap: Self) -> Result<Self, Fault> {
            Ok(lap)
        }
    }

    #[test]
    fn each_older_version_goes_through_the_steps_after_it() {
        for json in [
            r#"{"version":1,"seconds":4}"#,
            r#"{"version":2,"ms":4000}"#,
            r#"{"version":3,"ms":4000}"#,
        ] {
            assert_eq!(Lap::from_json(json), Ok(Lap { ms: 4000, shape: None }), "{json}");
        }
    }

    #[test]
    fn the_latest_version_is_written() {
        assert_eq!(Lap { ms: 1, shape: None }.to_json(), r#"{"version":3,"ms":1}"#);
    }

    #[test]
    fn a_later_version_is_told_from_damage() {
        assert_eq!(Lap::from_json(r#"{"version":4,"ms":{"new":1}}"#), Err(Fault::Newer));
        for json in [
            "",
            "{}",
            r#"{"version":0,"ms":1}"#,
            r#"{"version":1,"seconds":"four"}"#,
            r#"{"version":3,"ms":1,"ms":2}"#,
            &"[".repeat(100_000),
        ] {
            assert_eq!(Lap::from_json(json), Err(Fault::Damaged), "{json:.40}");
        }
    }
}
