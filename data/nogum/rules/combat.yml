# Attacks and health (chapter 6).
critical_damage: 1        # added by an attacking critical
fumble_damage: 1          # added by a defending fumble
partial_reduction: 1      # taken off by a defence that works but ranks lower
partial_dodge_damage: 1   # the least that Dodge: Partial lets through
dodge_modifiers: {easy: 2, hard: -2}
blocks: 3
zooms: {lethal: 3, tactical: 9, war: 27}
wounds: {first: -1, second: -3}
guards:                   # the usual skills; a Speciality names its own
  violence: [brawling, weapons, projection]
  trick: [stealth, deception, sleight-of-hand]
defences:                 # the usual skills, by the kind of attack
  physical: {dodge: acrobatics, soak: fortitude}
  social: {dodge: empathy, soak: hierarchy}
  mental: {dodge: alertness, soak: fortitude}
  spiritual: {dodge: protection, soak: protection}
soak_skills: {mind: fortitude, will: fortitude, reputation: hierarchy}   # by the Soak tag
without_arcane: {protection: fortitude}
attacks:                  # the combat tool starts from the best of these, by the kind of attack
  physical: [weapons]
  social: [persuasion, deception, intimidation]
  mental: [intimidation, projection]
  spiritual: [projection, intimidation]
spell_skills: [projection]
unarmed_skills: [brawling]
unarmed_damage: 1
