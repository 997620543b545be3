//! Random layouts that make sense.

use crate::random::Random;

/// What the oracle needs to know of a layout, without parsing it.
pub struct RandomLayout {
    pub head: Vec<String>,
    pub case: Vec<String>,
    /// Sizes and coordinates, as the text gives them.
    pub fixed: Vec<(&'static str, i64)>,
    pub base: i64,
    pub unreachable: &'static str,
    pub is_endless: bool,
    pub is_map: bool,
}

impl RandomLayout {
    pub fn new(random: &mut Random) -> RandomLayout {
        let (is_endless, base) = (random.below(6) == 0, random.below(2));
        let is_map = !is_endless && random.below(6) == 0;
        let (mut words, mut fixed) = (Vec::<String>::new(), Vec::new());
        let mut number =
            |random: &mut Random, words: &mut Vec<String>, name: &'static str, value: i64| {
                match random.below(5) {
                    0 => fixed.push((name, value)),
                    _ => words.push(name.to_string()),
                }
            };
        let sides: &[&str] = if is_endless {
            &[]
        } else {
            [&["N"][..], &["rows", "columns"]][random.below(2) as usize]
        };
        for name in sides {
            let side = 3 + random.below(9);
            number(random, &mut words, name, side);
        }
        let has_grid = !is_endless && random.below(3) == 0;
        let pieces = if is_map { 1 } else { 2 };
        let in_grid = if has_grid { random.below(pieces + 1) as usize } else { 0 };
        for [name, row, column] in
            &[["knight", "kx", "ky"], ["target", "tx", "ty"]][in_grid..pieces as usize]
        {
            if !is_endless && random.below(4) == 0 {
                words.push(name.to_string());
                continue;
            }
            for name in [row, column] {
                let at = base + random.below(3);
                number(random, &mut words, name, at);
            }
        }
        words.extend((!is_endless && random.below(4) == 0).then(|| "blocked".to_string()));
        for index in 1..words.len() {
            words.swap(index, random.below(index as i64 + 1) as usize);
        }
        if has_grid {
            let first =
                words.iter().rposition(|word| sides.contains(&&**word)).map_or(0, |it| it + 1);
            let marks = [".#KT", "01SE", "*$-~", "#.ab"][random.below(4) as usize];
            let at = first + random.below((words.len() - first) as i64 + 1) as usize;
            words.insert(at, format!("grid={}", &marks[..2 + in_grid]));
        }
        if words.is_empty() {
            return RandomLayout::new(random);
        }
        let case = words.split_off((random.below(2) * random.below(words.len() as i64)) as usize);
        if random.below(2) == 0 {
            words.insert(random.below(words.len() as i64 + 1) as usize, "T".to_string());
        }
        let unreachable = ["-1", "NO"][random.below(2) as usize];
        RandomLayout { head: words, case, fixed, base, unreachable, is_endless, is_map }
    }

    pub fn flag(&self) -> String {
        let fixed: Vec<String> =
            self.fixed.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let [head, case, fixed] = [&self.head, &self.case, &fixed].map(|words| words.join(" "));
        format!(
            "--layout \"{head}: {case} {fixed} base={} unreachable={}\"",
            self.base, self.unreachable
        )
    }

    pub fn has_walls(&self) -> bool {
        self.head.iter().chain(&self.case).any(|word| word == "blocked" || word.starts_with("grid"))
    }

    /// The flag that keeps its inputs small, where the size is not fixed already.
    pub fn size(&self) -> &'static str {
        let is_side = |word: &String| matches!(&**word, "N" | "rows" | "columns");
        if self.is_endless || self.head.iter().chain(&self.case).any(is_side) {
            "--size 11"
        } else {
            ""
        }
    }
}
