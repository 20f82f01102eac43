//! Looks in the database for each card and trait that a text names. An ability that names what
//! does not exist would never work, and nobody would see why.

use std::collections::{BTreeMap, BTreeSet};

use super::database::Database;
use super::record::Record;
use crate::games::weiss::cards::{Card, Doubt, Mention, Role, Weight, has_words, letters};
use crate::input::names::nearest;
use crate::sorting;

/// A slip changes at most so many letters, and at most one in so many.
const MOST_SLIPPED: usize = 2;
const LETTERS_PER_SLIP: usize = 7;

pub(super) struct References<'a> {
    database: &'a Database,
    /// By their letters.
    names: BTreeMap<String, String>,
    traits: BTreeSet<String>,
}

impl<'a> References<'a> {
    pub(super) fn of(database: &'a Database) -> References<'a> {
        let names =
            database.records().map(Record::corrected_name).map(|name| (letters(&name), name));
        let traits = database.records().flat_map(Record::traits).map(|name| letters(&name));
        References { database, names: sorting::map(names), traits: sorting::set(traits) }
    }

    /// Corrects the text where it can mean only one thing, and gives a doubt for each name.
    pub(super) fn mend(&self, record: &mut Record, card: &Card) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        for mention in card.mentions() {
            for name in self.absent(&mention) {
                if !doubts.iter().any(|(earlier, _)| earlier == name) {
                    doubts.push((name.clone(), self.settle(record, card, &mention, name)));
                }
            }
        }
        doubts.into_iter().map(|(_, doubt)| doubt).collect()
    }

    fn absent<'m>(&self, mention: &'m Mention) -> Vec<&'m String> {
        let names = mention.names.iter();
        let is_in_a_name = |words: &String| self.names.values().any(|name| has_words(name, words));
        match mention.role {
            Role::Name => names.filter(|name| !self.names.contains_key(&letters(name))).collect(),
            Role::Trait => names.filter(|name| !self.is_trait(name)).collect(),
            // Texts list a nickname beside the name, whether or not any card has it.
            Role::WordOfName if !names.clone().any(is_in_a_name) => names.collect(),
            Role::WordOfName | Role::GivenTrait | Role::GivenName => Vec::new(),
        }
    }

    /// Whether a card has it, or an ability gives it.
    fn is_trait(&self, name: &str) -> bool {
        let gives = |it: &Mention| it.role == Role::GivenTrait && it.names == [name];
        self.traits.contains(&letters(name))
            || (self.database.records().filter(|record| record.speaks_of(name)))
                .any(|record| record.card().mentions().iter().any(gives))
    }

    fn settle(&self, record: &mut Record, card: &Card, mention: &Mention, name: &str) -> Doubt {
        let title = |code: &str| code.split('/').next().unwrap_or_default().to_uppercase();
        let kin = self.database.records().filter(|it| title(&it.code()) == title(&card.code));
        let (what, open, mut known): (_, _, Vec<String>) = match mention.role {
            Role::Trait => ("the trait ", '《', kin.flat_map(Record::traits).collect()),
            Role::Name => ("", '"', kin.map(Record::name).collect()),
            _ => ("cards called ", '"', Vec::new()),
        };
        known.sort_by_cached_key(|name| letters(name));
        known.dedup_by_key(|name| letters(name));

        let slips: Vec<&String> = known.iter().filter(|right| is_slip(name, right)).collect();
        let is_own_trait = card.traits.iter().any(|own| letters(own) == letters(name));
        let correction = match slips[..] {
            [right] => Some((format!("{open}{name}"), format!("{open}{right}"), right.as_str())),
            [] if mention.role == Role::Name && is_own_trait => {
                Some((format!("\"{name}\""), format!("《{name}》 character"), name))
            }
            _ => None,
        };
        let absent = format!("names {what}`{name}`, which the database lacks");
        if let Some((wrong, written, right)) = correction {
            let mended = record.with_text_replaced(&wrong, &written);
            let read = mended.card();
            let remains =
                |it: &Mention| it.role == mention.role && it.names.iter().any(|n| n == name);
            if read.abilities.len() == card.abilities.len() && !read.mentions().iter().any(remains)
            {
                *record = mended;
                let what = if written.starts_with('《') { "the trait " } else { "" };
                return Doubt::passing("text", format!("{absent}, and is read as {what}`{right}`"));
            }
        }
        let hint = nearest(name, &known).map(|at| format!(" (the nearest is `{}`)", known[at]));
        let doubt = Doubt::passing("text", absent + &hint.unwrap_or_default());
        match mention.is_opposing {
            true => doubt,
            false => Doubt { weight: Weight::Missing(name.to_owned()), ..doubt },
        }
    }
}

/// Whether a name is `right` but for an article or a typing error. Another number, or one more
/// word, makes another card.
fn is_slip(name: &str, right: &str) -> bool {
    let [name, right] = [name, right].map(|name| {
        let bare = ["The ", "A ", "An "].into_iter().find_map(|article| name.strip_prefix(article));
        letters(bare.unwrap_or(name))
    });
    let digits = |name: &str| name.matches(char::is_numeric).collect::<String>();
    let most = MOST_SLIPPED.min(right.chars().count() / LETTERS_PER_SLIP);
    let is_extended = name.contains(&right) != right.contains(&name);
    digits(&name) == digits(&right)
        && strsim::damerau_levenshtein(&name, &right)
            <= if is_extended { most.min(1) } else { most }
}
