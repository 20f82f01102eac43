//! One seat's pieces on the board.

use super::words;
use crate::games::catan::state::{CITIES, ROADS, SETTLEMENTS};
use crate::games::catan::{Corner, Corners, Edge, Edges};
use crate::wording::counted;
use crate::{BySeat, Description, InputError, Seat};

#[derive(Clone, Debug, Default)]
pub(super) struct Pieces {
    /// In the order listed.
    pub(super) settlements: Vec<Corner>,
    pub(super) cities: Corners,
    pub(super) roads: Edges,
}

impl Pieces {
    /// Reads those of all seats, and refuses any that are in each other's way.
    pub(super) fn read_all(described: &Description) -> Result<BySeat<Pieces>, InputError> {
        let (mut all, mut buildings, mut roads) =
            (BySeat::<Pieces>::default(), Corners::NONE, Edges::NONE);
        for seat in described.all_seats() {
            let (keys, own) = (described.seat(seat), &mut all[seat]);
            for (key, most) in [("settlements", SETTLEMENTS), ("cities", CITIES)] {
                for (count, (corner, place)) in
                    (1..).zip(keys.read(key, words::corners)?.unwrap_or_default())
                {
                    if let Some(other) =
                        (corner.neighbours().with(corner) & buildings).iter().next()
                    {
                        let cause = format!(
                            "corner {corner} is too near to the building on corner {other}"
                        );
                        return Err(place.error(cause));
                    } else if count > most {
                        return Err(place.error(format!("a player has only {most} {key}")));
                    }
                    buildings = buildings.with(corner);
                    if key == "cities" {
                        own.cities = own.cities.with(corner)
                    } else {
                        own.settlements.push(corner)
                    }
                }
            }
            for (edge, place) in keys.read("roads", words::edges)?.unwrap_or_default() {
                if roads.contains(edge) {
                    return Err(place.error(format!("the edge {edge} has a road already")));
                } else if own.roads.len() == usize::from(ROADS) {
                    return Err(place.error(format!("a player has only {ROADS} roads")));
                }
                (roads, own.roads) = (roads.with(edge), own.roads.with(edge));
            }
        }
        Ok(all)
    }

    pub(super) fn buildings(&self) -> Corners {
        self.settlements.iter().copied().collect::<Corners>() | self.cities
    }

    pub(super) fn points(&self) -> u32 {
        (self.settlements.len() + 2 * self.cities.len()) as u32
    }

    fn reach(&self) -> Corners {
        self.roads.iter().flat_map(Edge::ends).collect()
    }

    /// Whether it has fewer pieces than the set-up gives.
    pub(super) fn is_in_set_up(&self) -> bool {
        self.cities.is_empty()
            && (self.settlements.len() < 2 || self.settlements.len() == 2 && self.roads.len() < 2)
    }

    pub(super) fn lacks_a_road(&self) -> bool {
        self.roads.len() < self.settlements.len()
    }

    pub(super) fn has_room_for_a_road(all: &BySeat<Pieces>, seat: Seat) -> bool {
        let (own, everyone) = (&all[seat], || Seat::all(4).map(|seat| &all[seat]));
        let barriers =
            everyone().flat_map(|it| it.buildings().iter()).collect::<Corners>() - own.buildings();
        let taken: Edges = everyone().flat_map(|it| it.roads.iter()).collect();
        let mut ends = ((own.reach() | own.buildings()) - barriers).iter();
        own.roads.len() < usize::from(ROADS) && ends.any(|end| !(end.edges() - taken).is_empty())
    }

    /// Refuses a road that leads to none of its buildings.
    fn check_roads(&self, described: &Description, seat: Seat) -> Result<(), InputError> {
        let (mut reached, mut loose) = (self.buildings(), self.roads);
        while let Some(edge) =
            loose.iter().find(|edge| edge.ends().iter().any(|&end| reached.contains(end)))
        {
            loose -= Edges::of(edge);
            reached |= edge.ends().into_iter().collect();
        }
        let Some(edge) = loose.iter().next() else { return Ok(()) };
        described.require(false, || {
            described.error_of(
                seat,
                &["roads"],
                format!("the road {edge} leads to no building of seat {seat}"),
            )
        })
    }

    /// Refuses any but so many `settlements` and `roads`, each road at a settlement of its own.
    pub(super) fn check_opening(
        &self,
        described: &Description,
        seat: Seat,
        (settlements, roads): (usize, usize),
    ) -> Result<(), InputError> {
        self.check_roads(described, seat)?;
        let served = (self.buildings() & self.reach()).len();
        if (self.settlements.len(), self.cities.len(), self.roads.len(), served)
            == (settlements, 0, roads, roads)
        {
            return Ok(());
        }
        let key = if self.settlements.len() == settlements { "roads" } else { "settlements" };
        let [settlements, roads] =
            [(settlements, "settlement"), (roads, "road")].map(|(n, it)| counted(n as i64, it));
        let cause =
            format!("at this point of the set-up, seat {seat} has {settlements} and {roads}");
        let help = "each settlement has its road; after the set-up every seat has two of each";
        Err(described.error_of(seat, &["cities", key, "settlements"], cause).with_help(help))
    }

    /// Refuses what no game after its set-up has.
    pub(super) fn check_whole(
        &self,
        described: &Description,
        seat: Seat,
    ) -> Result<(), InputError> {
        described.require(self.buildings().len() >= 2, || {
            let cause = format!("after the set-up, seat {seat} has at least two buildings");
            described.error_of(seat, &["settlements", "cities"], cause)
        })?;
        self.check_roads(described, seat)?;
        let Some(corner) = (self.buildings() - self.reach()).iter().next() else { return Ok(()) };
        described.require(false, || {
            described.error_of(
                seat,
                &["roads", "settlements"],
                format!("no road of seat {seat} leads to corner {corner}"),
            )
        })
    }
}
