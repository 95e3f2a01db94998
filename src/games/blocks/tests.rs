use super::content::Builtin;
#[test]
fn tune() {
    for b in Builtin::ALL {
        let t = std::time::Instant::now();
        println!("{b:?} {:?} {:?}", super::trials::medians(b, 11), t.elapsed());
    }
}
