//! Corrections to the public card database, from `errata.txt`. Each applies only while its fault is
//! there, so a database that has been mended since is left alone.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::spelling::with_zeros;

/// What is wrong with a card, and what is right.
#[derive(Clone, Copy, Debug)]
pub(super) enum Erratum {
    /// The trigger icons that its text has lost, in order.
    Icons(&'static str),
    /// Some characters of its text, and those that belong there.
    Text(&'static str, &'static str),
    /// A field, what it wrongly holds, and what it should.
    Field(&'static str, &'static str, &'static str),
}

static ERRATA: LazyLock<BTreeMap<&str, Vec<Erratum>>> = LazyLock::new(|| {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    let lines = include_str!("errata.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (codes, erratum) = read(line).expect("the errata are well formed");
        codes.split(' ').for_each(|code| all.entry(code).or_default().push(erratum));
    }
    all
});

fn read(line: &'static str) -> Option<(&'static str, Erratum)> {
    let (codes, change) = line.split_once(": ")?;
    let (key, value) = change.split_once(' ')?;
    if key == "icons" {
        return Some((codes, Erratum::Icons(value)));
    }
    let (wrong, right) = value.strip_prefix('`')?.strip_suffix('`')?.split_once("` is `")?;
    let erratum =
        if key == "text" { Erratum::Text(wrong, right) } else { Erratum::Field(key, wrong, right) };
    Some((codes, erratum))
}

pub(super) fn of(code: &str) -> impl Iterator<Item = Erratum> + use<> {
    ERRATA.get(code).into_iter().flatten().copied()
}

impl Erratum {
    /// Corrects a card's text. If that needed it, says so in words that follow the card's name.
    pub(super) fn mend(self, entries: &mut Vec<String>) -> Option<String> {
        let words = |entry: &String| entry.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut text = with_zeros(&entries.iter().map(words).collect::<Vec<_>>().join("\n"));
        let said = match self {
            Erratum::Icons(icons) => {
                let (holes, icons) = (holes(&text), icons.to_uppercase());
                (holes.len() == icons.split(' ').count()).then_some(())?;
                for (&at, icon) in holes.iter().rev().zip(icons.rsplit(' ')) {
                    text.insert_str(at, &format!("【{}】 ", icon.replace('+', "】【")));
                }
                format!("has lost an icon of its text in the database, and is read with {icons}")
            }
            Erratum::Text(wrong, right) => {
                // A bar stands between two entries.
                let [old, new] = [wrong, right].map(|it| it.replace('|', "\n"));
                text = text.contains(&old).then(|| text.replace(&old, &new))?;
                format!("has `{wrong}` in its text in the database, which is read as `{right}`")
            }
            Erratum::Field(..) => return None,
        };
        *entries = text.lines().map(str::to_owned).collect();
        Some(said)
    }
}

/// Where a text has lost the picture of an icon, outside reminder text.
fn holes(text: &str) -> Vec<usize> {
    const BEFORE: [&str; 8] = ["with", "has", "have", "of", "get", "gets", "or", "without"];
    let is_hole = |&at: &usize| {
        let (before, after) = (&text[..at - 1], &text[at..]);
        let is_in_icon = ["in its trigger icon", "in their trigger icon", "in the trigger icon"]
            .iter()
            .any(|words| after.starts_with(words));
        (is_in_icon && before.rsplit(' ').next().is_some_and(|word| BEFORE.contains(&word))
            || before.ends_with("trigger icon is") && after.starts_with(',')
            || before.ends_with("perform the") && after.starts_with("effect."))
            && before.matches('(').count() <= before.matches(')').count()
    };
    text.match_indices(' ').map(|(at, _)| at + 1).filter(is_hole).collect()
}
