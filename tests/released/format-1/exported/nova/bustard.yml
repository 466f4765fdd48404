name: {es: Avutarda, en: Bustard}
concept:
  es: Cura a los barqueros.
  en: She doctors the ferrymen.
attributes: {dexterity: A, mind: A, constitution: A}
talents: {first-aid: B, medicine: B, science: B, society: B, aim: B}
specialities:
  science: {es: botánica, en: botany}
development:
  attributes: {will: 1}
  talents: {medicine: 1}
perks:
  - name: {es: Barca propia, en: Her own boat}
    cost: 4
reason:
  es: Treinta inviernos en el río.
  en: Thirty winters on the river.
base: {vitality: 5}
