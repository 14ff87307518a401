//! The words in a variable's name.

pub struct NameWords {
    words: Vec<String>,
    joined: String,
}

impl NameWords {
    pub fn of(name: &str) -> Self {
        let (mut spaced, mut follows_lowercase) = (String::new(), false);
        for letter in name.chars() {
            if follows_lowercase && letter.is_uppercase() || !letter.is_alphabetic() {
                spaced.push(' ');
            }
            spaced.extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
            follows_lowercase = letter.is_lowercase();
        }
        let words: Vec<_> = spaced.split_whitespace().map(String::from).collect();
        Self { joined: words.concat(), words }
    }

    /// Whether it has one of these. A short one must be a whole word, and `*` marks one that need not.
    pub fn has(&self, any: &str) -> bool {
        any.split(' ').any(|sought| match sought.len() > 5 || sought.ends_with('*') {
            true => self.joined.contains(sought.trim_end_matches('*')),
            false => self.has_word(sought),
        })
    }

    pub fn has_word(&self, sought: &str) -> bool {
        self.words.iter().any(|word| word == sought)
    }

    /// Whether it is one of these, after a prefix such as `u_`.
    pub fn is(&self, any: &str) -> bool {
        let has_prefix = self.words.len() > 1 && self.words[0].len() == 1;
        let rest = &self.joined[usize::from(has_prefix)..];
        any.split(' ').any(|sought| sought == rest)
    }

    /// The same for the same name, in every stage and on every machine.
    pub fn seed(name: &str) -> u32 {
        name.bytes().fold(0, |seed, byte| samebits::pcg(seed ^ u32::from(byte)))
    }
}
