# `roll.sides` and `roll.target` come from ../rules/roll.yml. The first outcome that holds is taken.
name: {es: Intento, en: Attempt}
inputs:
  bonus:
    name: {es: Bonificación, en: Bonus}
    min: 0
    max: 3
roll: "d{roll.sides} + {bonus}"
outcomes:
  - id: trouble
    name: {es: Contratiempo, en: Trouble}
    when: total < roll.target
    colour: failure
  - id: success
    name: {es: Éxito, en: Success}
    colour: success
