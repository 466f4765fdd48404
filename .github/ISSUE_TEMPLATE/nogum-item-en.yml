# Do not edit this: `rulebook forms item --game nogum` writes it.
name: Propose an item (en)
description: A weapon, an armour, a spell or anything else for the Bazaar. English alone will do.
title: "Item: "
body:
  - type: markdown
    attributes:
      value: |-
        Nearly every field may stay empty, and the price is worked out for you. After the name and the setting:

        - **A weapon:** the category Weapon, and its damage, dodge and soak.
        - **An armour or a shield:** the category Defence, and a field of protection, such as the fixed soak.
        - **A spell:** the category Spell. If it attacks or protects, fill in those fields too.

        Your item will join an unofficial adaptation of NOGUM, de Daniel Martín · CC BY-SA 4.0.

        Write plain text. A few minutes after you send it, a comment will lead you to the result of the check.
  - type: input
    id: field-name
    attributes: {label: Name (en)}
    validations: {required: true}
  - type: dropdown
    id: field-setting
    attributes:
      label: Setting
      options:
        - The Animated World
        - Antediluvian Octopuses
        - Capes and Tights
        - The Dungeon and the Steppe
        - Loose parts
        - Gothic Horror
        - Martial Arts, Glows and Shouting
        - The City of Neon
        - Post-Apocalypse
        - The Social Duel
        - Opera of Stars
        - The Weird West
    validations: {required: true}
  - type: dropdown
    id: field-group
    attributes:
      label: Group
      description: Group within the setting
      options:
        - The Animated World → Joke-shop weapons
        - The Animated World → Toon powers
        - Antediluvian Octopuses → Improvised weapons
        - Antediluvian Octopuses → Artefacts and dirty magic
        - Antediluvian Octopuses → Survival gear
        - Capes and Tights → Superpowers
        - Capes and Tights → Vigilante gadgets
        - Capes and Tights → Cosmic objects
        - The Dungeon and the Steppe → Edged weapons
        - The Dungeon and the Steppe → Ranged weapons
        - The Dungeon and the Steppe → Magic and the supernatural
        - The Dungeon and the Steppe → Protection and utility
        - Loose parts → Weapons
        - Loose parts → Defences
        - Loose parts → Vehicles
        - Loose parts → Artefacts
        - Gothic Horror → Blood powers
        - Gothic Horror → Weapons of hunters and monsters
        - Gothic Horror → Artefacts and resources
        - Martial Arts, Glows and Shouting → Physical techniques
        - Martial Arts, Glows and Shouting → Ki techniques
        - Martial Arts, Glows and Shouting → Mystic artefacts
        - The City of Neon → Firearms
        - The City of Neon → High-tech melee
        - The City of Neon → Technology and gadgets
        - Post-Apocalypse → Deadly scrap
        - Post-Apocalypse → Vehicles and survival
        - Post-Apocalypse → Mutations and artefacts
        - The Social Duel → Social arsenal
        - Opera of Stars → Energy weapons
        - Opera of Stars → Shields and suits
        - Opera of Stars → Powers of the Flow
        - The Weird West → Powder and steam weapons
        - The Weird West → Weird-science inventions
        - The Weird West → Occultism and poker
  - type: dropdown
    id: field-category
    attributes:
      label: Category
      description: Category (armour and shields are Defence)
      options: [Weapon, Defence, Vehicle, Artefact, Tool, Spell]
    validations: {required: true}
  - type: input
    id: field-access
    attributes: {label: Access, description: "Access, from 0 (everyday) up; a power has none"}
  - type: input
    id: field-attack-damage
    attributes: {label: Damage, description: "Damage, if it is an attack with no Reaper"}
  - type: input
    id: field-attack-reaper
    attributes: {label: Reaper, description: "The Grid level of its Reaper, if it has one"}
  - type: dropdown
    id: field-attack-dodge
    attributes:
      label: Dodge
      description: >-
        The dodge that it allows (full by default). A bare “None” leaves this unanswered,
        and is not the same as “None at all”
      options: [Full, Easy, Partial, Hard, None at all]
  - type: dropdown
    id: field-attack-soak
    attributes:
      label: Soak
      description: >-
        The soak that it allows (full by default). A bare “None” leaves this unanswered,
        and is not the same as “None at all”
      options: [Full, Max 1, Max 2, None at all, Mind, Will, Reputation]
  - type: dropdown
    id: field-adjustment
    attributes:
      label: Adjustment
      description: The whole item's Adjustment
      options: [Limited, Complete, Enhanced, Unleashed]
  - type: dropdown
    id: field-free
    attributes:
      label: Free
      description: Why it costs nothing, if so
      options: [Single use, Harms its user]
  - type: input
    id: field-protection-fixed-soak
    attributes:
      label: "Protection: fixed soak"
      description: The damage that it takes off with no roll (fixed soak, 0 to 9)
  - type: input
    id: field-protection-dodge-bonus
    attributes:
      label: "Protection: dodge bonus"
      description: What it adds to the dodge roll (negative if it gets in the way)
  - type: input
    id: field-protection-soak-bonus
    attributes: {label: "Protection: soak bonus", description: What it adds to the soak roll}
  - type: dropdown
    id: field-protection-full-soak
    attributes:
      label: "Protection: full soak"
      description: "Does it make any weapon count as Soak: Full? (yes or no)"
      options: ["Yes", "No"]
  - type: input
    id: field-protection-level
    attributes:
      label: "Protection: level"
      description: The Grid level at which its wearer fights, if it raises that
  - type: dropdown
    id: field-protection-bar
    attributes:
      label: "Protection: bar"
      description: The kind of attack that it protects against (physical by default)
      options: [Physical, Mental, Social, Spiritual]
  - type: input
    id: field-protection-when
    attributes:
      label: "Protection: when"
      description: When it protects, if not always, such as “against bullets”
  - type: dropdown
    id: field-spell
    attributes:
      label: Spell
      description: Is it a spell, which takes Arcane to use? (yes or no)
      options: ["Yes", "No"]
  - type: dropdown
    id: field-effects-n1-kind
    attributes:
      label: "Effect 1: kind"
      description: An effect, apart from attacking, protecting or being a spell
      options: [Permit, Bonus, Level, Grid, Companion]
  - type: input
    id: field-effects-n1-amount
    attributes: {label: "Effect 1: amount", description: How large the bonus is}
  - type: input
    id: field-effects-n1-levels
    attributes: {label: "Effect 1: levels", description: How many levels it adds}
  - type: input
    id: field-effects-n1-for
    attributes: {label: "Effect 1: for", description: What the effect is for}
  - type: dropdown
    id: field-effects-n1-adjustment
    attributes:
      label: "Effect 1: adjustment"
      description: The effect's Adjustment
      options: [Limited, Complete, Enhanced, Unleashed]
  - type: dropdown
    id: field-effects-n2-kind
    attributes:
      label: "Effect 2: kind"
      description: Another effect
      options: [Permit, Bonus, Level, Grid, Companion]
  - type: input
    id: field-effects-n2-amount
    attributes: {label: "Effect 2: amount", description: How large the bonus is}
  - type: input
    id: field-effects-n2-levels
    attributes: {label: "Effect 2: levels", description: How many levels it adds}
  - type: input
    id: field-effects-n2-for
    attributes: {label: "Effect 2: for", description: What the effect is for}
  - type: dropdown
    id: field-effects-n2-adjustment
    attributes:
      label: "Effect 2: adjustment"
      description: The effect's Adjustment
      options: [Limited, Complete, Enhanced, Unleashed]
  - type: textarea
    id: field-notes
    attributes: {label: Notes, description: Description}
  - type: checkboxes
    id: accept_licence
    attributes:
      label: Licence
      options:
        - label: The words are my own, and I share them under the CC BY-SA 4.0 licence.
          required: true
