use std::collections::BTreeSet;

use crate::art::{Subject, decode_within, scenery, subjects};
use crate::games::pinhole::Pinhole;
use crate::games::pinhole::content::builtin::{choices, pick_subject, terms};
use crate::games::pinhole::rules::{Judge, Verdict};
use crate::games::playout::bot_round;
use crate::games::{AnyGame, Difficulty, Game, Request};

fn judge_of(subject: &Subject) -> Judge {
    let (key, lexicon) = terms(subject, &scenery().iter().collect::<Vec<_>>());
    Judge::new(&key, &lexicon)
}

#[test]
fn a_name_passes_for_its_own_subject_and_for_no_other() {
    for subject in subjects() {
        let judge = judge_of(subject);
        for other in subjects().iter().filter(|other| *other != subject) {
            for name in other.names() {
                assert!(!judge.verdict(name).passes(), "{name} passes for {}", subject.en[0]);
            }
        }
        let english = subject.en.iter().map(|name| format!("I think it's a cute {name}!"));
        let korean = subject.ko.iter().map(|name| format!("귀여운 {name}입니다"));
        for guess in english.chain(korean).chain(subject.names().map(String::from)) {
            assert!(judge.verdict(&guess) <= Verdict::Acceptable, "{guess}");
        }
    }
}

#[test]
fn what_people_really_type_is_judged_kindly() {
    use Verdict::*;
    let cases = [
        ("taxi", "car", Ambiguous),
        ("taxi", "노란 택시", Acceptable),
        ("wine", "a glass of wine", Acceptable),
        ("doughnut", "초코 도넛", Acceptable),
        ("cat", "orange cat", Acceptable),
        ("turtle", "sea turtle", Acceptable),
        ("penguin", "bird", Partial),
        ("penguin", "cloud", Wrong),
        ("horse", "sea horse", Wrong),
        ("star", "starfish", Wrong),
        ("cow", "탄소", Wrong),
    ];
    for (name, guess, verdict) in cases {
        let subject = subjects().iter().find(|subject| subject.en[0] == name).unwrap();
        assert_eq!(judge_of(subject).verdict(guess), verdict, "{guess} for {name}");
    }
}

#[test]
fn no_subject_repeats_until_all_have_been_used() {
    let mut used = Vec::new();
    for round in 0..subjects().len() as u64 {
        used.push(pick_subject(round % 3, &used).id.to_string());
    }
    assert_eq!(used.iter().collect::<BTreeSet<_>>().len(), subjects().len());
    assert_eq!(pick_subject(0, &used).id, used[0]);
}

#[test]
fn a_seed_gives_one_scene_that_is_small_on_the_wire() {
    let request = Request { seed: 7, ..Request::default() };
    let dealt = Pinhole.deal(None, &request).unwrap();
    assert_eq!(dealt.setup, Pinhole.deal(None, &request).unwrap().setup);
    assert_eq!(dealt.setup.limit, Some(60_000));
    assert!(dealt.setup.body.len() < 150 << 10);

    let request = Request { used_topics: dealt.topic.iter().cloned().collect(), ..request };
    let next = Pinhole::generate(&request).unwrap();
    assert_ne!(next.topic, dealt.topic);
    assert_eq!(decode_within(&next.setup.picture, 1280, 720).unwrap().dimensions(), (1280, 720));
}

#[test]
fn choices_are_four_different_names_with_the_right_one_anywhere() {
    let mut places = BTreeSet::new();
    for (seed, subject) in (0..).zip(subjects()) {
        let choices = choices(subject, seed);
        assert_eq!(choices.iter().map(|choice| &choice.names).collect::<BTreeSet<_>>().len(), 4);
        let right = choices.iter().position(|choice| choice.right).unwrap();
        assert_eq!(choices[right].names[0], subject.en[0]);
        places.insert(right);
    }
    assert_eq!(places.len(), 4);
}

#[test]
fn an_unknown_way_of_answering_is_refused() {
    let request =
        Request { options: [("answers".into(), "sung".into())].into(), ..Request::default() };
    assert!(Pinhole::generate(&request).unwrap_err().cause.contains("sung"));
}

#[test]
fn bots_look_around_and_mostly_name_the_picture() {
    for (difficulty, answers) in Difficulty::ALL.into_iter().zip(["typed", "choice"].repeat(2)) {
        let options = [("answers".into(), answers.into())].into();
        let request = Request { difficulty: Some(difficulty), options, ..Request::default() };
        let setup = Pinhole.deal(None, &request).unwrap().setup;
        let ends: Vec<_> = (0..40).map(|seed| bot_round(&Pinhole, &setup, seed)).collect();
        let named = ends.iter().filter(|end| end.outcome().score > 0).count();
        assert!((20..=40).contains(&named), "{named} at {difficulty:?}");
        assert!(
            ends.iter().any(|end| end.view()["verdict"] == "wrong" || end.view()["attempts"] != 1)
        );
        let start = Pinhole.open(&setup).unwrap();
        for end in ends {
            assert!((100..6000).contains(&end.view()["seen_cells"].as_u64().unwrap()));
            assert!(end.time() > 4000);
            assert_eq!(start.replay(end.log(), end.time()).unwrap().outcome(), end.outcome());
        }
    }
}
