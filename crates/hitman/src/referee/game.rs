//! The state of a game, and the effect and penalty of each action.

use std::collections::HashMap;

use super::status::{Kit, Refusal, Score, Status};
use crate::rules::{
    GUARD_PENALTY, HEARING_RANGE, MAX_HEARD, NEUTRALIZE_PENALTY, POINTS_PER_CELL, SIGHT_RANGE, WITNESS_PENALTY,
};
use crate::{Action, Cell, Content, Facing, Map, Pose};

/// One game. It shows the map only once phase 1 is over.
#[derive(Clone)]
pub struct Referee {
    map: Map,
    /// 1 or 2, or 0 outside both.
    phase: usize,
    /// Indexed by phase. Index 0 is not used.
    accounts: [Account; 3],
    pose: Pose,
    /// The points for the guess at the map, once one has been sent.
    points: Option<i64>,
    is_map_shown: bool,
    was_map_read: bool,
    is_in_guard_range: bool,
    is_in_civil_range: bool,
    kit: Kit,
}

/// The running totals of one phase.
#[derive(Clone, Copy, Default)]
struct Account {
    is_opened: bool,
    penalty: u64,
    actions: u64,
}

impl Referee {
    /// A game in which no phase has begun.
    pub fn new(map: Map) -> Self {
        Self {
            pose: map.start(),
            map,
            phase: 0,
            accounts: Default::default(),
            points: None,
            is_map_shown: false,
            was_map_read: false,
            is_in_guard_range: false,
            is_in_civil_range: false,
            kit: Kit::default(),
        }
    }

    /// Begins to explore.
    ///
    /// # Errors
    /// If either phase has been started before.
    pub fn start_phase1(&mut self) -> Result<Status, Refusal> {
        self.open(1)?;
        Ok(self.status(true))
    }

    /// Puts Hitman at the start, and begins the mission. Phase 1 need not have been played.
    ///
    /// # Errors
    /// If phase 2 has been started before.
    pub fn start_phase2(&mut self) -> Result<Status, Refusal> {
        self.open(2)?;
        self.pose = self.map.start();
        self.is_map_shown = true;
        self.count_guards();
        self.count_civilians();
        Ok(self.status(true))
    }

    /// Starts a phase, but only once. The course's referee allows a restart, which takes Hitman home at no cost.
    fn open(&mut self, phase: usize) -> Result<(), Refusal> {
        if self.accounts[phase..].iter().any(|account| account.is_opened) {
            return Err(Refusal::InvalidPhase);
        }
        self.phase = phase;
        self.accounts[phase].is_opened = true;
        Ok(())
    }

    /// Scores a guess at the map, and says whether it is the whole map and nothing else. Of several
    /// entries for one cell, the last counts.
    ///
    /// # Errors
    /// If a guess was made before, or the [map](Self::get_map) has been read.
    pub fn send_content(&mut self, guess: impl IntoIterator<Item = (Cell, Content)>) -> Result<bool, Refusal> {
        if self.points.is_some() {
            return Err(Refusal::AlreadyGuessed);
        }
        if self.was_map_read {
            return Err(Refusal::InvalidPhase);
        }
        let guess: HashMap<_, _> = guess.into_iter().collect();
        let right = guess.iter().filter(|&(&cell, &content)| self.map.get(cell) == Some(content)).count();
        self.points = Some(POINTS_PER_CELL * right as i64);
        Ok(right == guess.len() && right == self.map.contents.len())
    }

    /// Ends phase 1 and shows the [map](Self::get_map); `None`, with nothing changed, before a guess.
    pub fn end_phase1(&mut self) -> Option<Score> {
        let points = self.points?;
        let Account { penalty, actions, .. } = self.accounts[1];
        self.phase = 0;
        self.is_map_shown = true;
        Some(Score { score: points - penalty as i64, actions })
    }

    /// Ends phase 2; `None`, with nothing changed, unless the target is dead and Hitman is home.
    pub fn end_phase2(&mut self) -> Option<Score> {
        (self.kit.is_target_down && self.pose.cell == self.map.start().cell).then(|| {
            self.phase = 0;
            Score { score: -(self.accounts[2].penalty as i64), actions: self.accounts[2].actions }
        })
    }

    /// The map as it is now, once phase 1 has ended or phase 2 has begun. No guess is taken afterwards.
    pub fn get_map(&mut self) -> Option<&Map> {
        self.was_map_read |= self.is_map_shown;
        self.is_map_shown.then_some(&self.map)
    }

    /// Charges for `action`, and carries it out if that is possible.
    ///
    /// # Errors
    /// If it does not belong to the current phase.
    pub fn act(&mut self, action: Action) -> Result<Status, Refusal> {
        use Action::*;
        let is_walking = action.is_walking();
        if self.phase == 0 || (self.phase == 1 && !is_walking) {
            return Err(Refusal::InvalidPhase);
        }
        self.accounts[self.phase].actions += 1;
        self.charge(1);
        // The suit waives exposure only for walking and killing.
        let is_exposed = !(self.kit.is_suit_on && (is_walking || action == KillTarget));
        if is_exposed && action != Move {
            self.charge_for_guards();
        }
        let ok = self.carry_out(action);
        if is_exposed && action == Move {
            self.charge_for_guards();
        }
        if ok && matches!(action, KillTarget | NeutralizeGuard | NeutralizeCivil | PutOnSuit) {
            let witnesses = self.count_guards() + self.count_civilians();
            self.charge(WITNESS_PENALTY * witnesses);
        }
        Ok(self.status(ok))
    }

    fn carry_out(&mut self, action: Action) -> bool {
        let Pose { cell, facing } = self.pose;
        let ahead = self.map.ray(cell, facing).next();
        match (action, self.map.get(cell), ahead) {
            (Action::TurnClockwise, ..) => self.pose.facing = facing.turned(1),
            (Action::TurnAntiClockwise, ..) => self.pose.facing = facing.turned(3),
            (Action::Move, _, Some((next, content))) if content.is_open() => {
                self.pose.cell = next;
                if self.phase == 2 {
                    self.count_civilians();
                }
            }
            (Action::NeutralizeGuard, _, Some((victim, Content::Guard(looks))))
            | (Action::NeutralizeCivil, _, Some((victim, Content::Civilian(looks))))
                if looks != facing.opposite() =>
            {
                self.charge(NEUTRALIZE_PENALTY);
                self.map.clear(victim);
            }
            (Action::KillTarget, Some(Content::Target), _) if self.kit.has_weapon => self.kit.is_target_down = true,
            (Action::TakeSuit, Some(Content::Suit), _) => self.kit.has_suit = true,
            (Action::TakeWeapon, Some(Content::Wire), _) => self.kit.has_weapon = true,
            (Action::PutOnSuit, ..) if self.kit.has_suit => self.kit.is_suit_on = true,
            _ => return false,
        }
        if matches!(action, Action::KillTarget | Action::TakeSuit | Action::TakeWeapon) {
            self.map.clear(cell);
        }
        true
    }

    fn charge(&mut self, penalty: u32) {
        self.accounts[self.phase].penalty += u64::from(penalty);
    }

    fn charge_for_guards(&mut self) {
        let guards = self.count_guards();
        self.charge(GUARD_PENALTY * guards);
    }

    fn is_hidden(&self) -> bool {
        self.map.get(self.pose.cell).is_some_and(Content::is_civilian)
    }

    /// The people of one `kind` who see Hitman's cell from at most `range` away.
    fn watching(&self, kind: fn(Facing) -> Content, range: usize) -> u32 {
        let sees_him = |direction: &Facing| {
            let first =
                self.map.ray(self.pose.cell, *direction).take(range).find(|&(_, content)| content != Content::Empty);
            first.is_some_and(|(_, content)| content == kind(direction.opposite()))
        };
        Facing::ALL.into_iter().filter(sees_him).count() as u32
    }

    /// Counts the guards who see Hitman. As in the course's referee, nothing else updates `is_in_guard_range`.
    fn count_guards(&mut self) -> u32 {
        let count = if self.is_hidden() { 0 } else { self.watching(Content::Guard, 2) };
        self.is_in_guard_range = count > 0;
        count
    }

    /// Counts the civilians who see Hitman, and updates `is_in_civil_range`.
    fn count_civilians(&mut self) -> u32 {
        let count = if self.is_hidden() { 1 } else { self.watching(Content::Civilian, 1) };
        self.is_in_civil_range = count > 0;
        count
    }

    fn status(&self, ok: bool) -> Status {
        let Pose { cell, facing } = self.pose;
        let mut vision: Vec<_> = self.map.ray(cell, facing).take(SIGHT_RANGE).collect();
        vision.truncate(1 + vision.iter().take_while(|(_, content)| *content == Content::Empty).count());
        let around = |middle: usize| middle.saturating_sub(HEARING_RANGE)..=middle + HEARING_RANGE;
        let near = around(cell.y).flat_map(|y| around(cell.x).filter_map(move |x| self.map.get(Cell { x, y })));
        Status {
            ok,
            phase: self.phase,
            guards: self.map.contents.iter().filter(|content| content.is_guard()).count(),
            civilians: self.map.contents.iter().filter(|content| content.is_civilian()).count(),
            width: self.map.width(),
            height: self.map.height(),
            pose: self.pose,
            vision,
            hear: near.filter(|content| content.is_person()).count().min(MAX_HEARD),
            penalties: self.accounts[self.phase].penalty,
            is_in_guard_range: self.is_in_guard_range,
            is_in_civil_range: self.is_in_civil_range,
            kit: self.kit,
        }
    }
}

/// Leaves out the map, which a player must not learn this way.
impl std::fmt::Debug for Referee {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Referee").field("phase", &self.phase).field("pose", &self.pose).finish_non_exhaustive()
    }
}
