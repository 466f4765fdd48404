name: {es: Inhibidor de dolor, en: Pain Inhibitor}
group: gadgets
category: artefact
access: 0
effects:
  - kind: bonus
    amount: 3
    for: {es: Compensar el penalizador por heridas, en: Cancelling the wound penalty}
price: {points: 2, keys: 0}
exception:
  kind: contradiction
  derived: {points: 3, keys: 0}
  reason:
    es: >-
      El precio del autor supone que las heridas restan 2, pero sus penalizadores son −1 y −3.
      Anular el mayor equivale a un bono de +3.
    en: >-
      The author's price assumes a wound penalty of −2, but the penalties are −1 and −3. Cancelling
      the larger one amounts to a +3 bonus.
notes:
  es: Las heridas no te restan nada en las tiradas, aunque sigues pudiendo caer fuera de combate.
  en: Wounds take nothing off your rolls, though they can still put you out of the fight.
