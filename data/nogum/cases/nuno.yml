name: {es: Nuño, en: Nuño}
concept:
  es: Un cazador furtivo que se entiende mejor con las bestias que con la gente.
  en: A poacher who gets on better with beasts than with people.
order: 22
card: first-gear
zoom: tactical
arcane_at_table: true
skills:
  [dexterity, acrobatics, stealth, athletics, vigour, weapons, wits, survival, alertness,
   operations, security, influence]
signatures:
  - {discipline: survival, name: {es: Rastrear, en: Tracking}}
keys:
  - {discipline: security}
  - {discipline: empathy, adjustment: limited, for: {es: Solo con animales, en: Animals only}}
blank_keys: 2
advantages:
  - name: {es: Ojos de lechuza, en: Owl’s eyes}
    note:
      es: Ves de noche como de día. La oscuridad nunca te penaliza.
      en: You see as well by night as by day. Darkness never makes a roll harder for you.
    effects:
      - {kind: permit}
gear: [shortbow]
notes:
  - es: >-
      Ve por delante, tiende emboscadas y esquiva. Gracias a tus Llaves, no tiras para abrir un
      candado corriente, desarmar un cepo o calmar a un animal.
    en: >-
      Scout ahead, lay ambushes and dodge. Thanks to your Keys, you need no roll to open a common
      padlock, disarm a snare or calm an animal.
