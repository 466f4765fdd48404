title: {es: "Un ataque, paso a paso", en: "An attack, step by step"}
description:
  es: >-
    Si los niveles son distintos, contando las Llaves, se impone el más alto sin tirar. Si son iguales,
    tira el atacante, y un fallo acaba el ataque. Si acierta, el defensor esquiva o absorbe. Si iguala
    o supera el resultado del ataque, no recibe daño. Con un éxito menor, recibe
    {=combat.partial_reduction} menos. Con un fallo, lo recibe todo. El crítico del atacante añade
    {=combat.critical_damage}, y la pifia del defensor, {=combat.fumble_damage}. Al final se aplican
    las etiquetas del arma y la absorción fija.
  en: >-
    If the levels differ, counting Keys, the higher side prevails with no roll. If they are equal, the
    attacker rolls, and a failure ends the attack. On a hit, the defender dodges or soaks. A result that
    matches or beats the attack’s means no damage. A lesser success takes {=combat.partial_reduction}
    off. A failure takes it all. The attacker’s critical adds {=combat.critical_damage}, and the
    defender’s fumble {=combat.fumble_damage}. The weapon’s tags and any fixed soak apply last.
rows:
  - boxes:
      - text: {es: "¿Mismo nivel, contando las Llaves?", en: "Same level, counting Keys?"}
        width: 3
        arrows:
          - {to: gap, label: {es: "No", en: "No"}}
          - {to: impact, label: {es: Sí, en: "Yes"}}
      - id: gap
        text: {es: El más alto se impone sin tirar, en: "The higher prevails, with no roll"}
        width: 2
  - boxes:
      - id: impact
        text: {es: "Tira el atacante. ¿Tiene éxito?", en: "The attacker rolls. Does it succeed?"}
        width: 3
        arrows:
          - {to: miss, label: {es: "No", en: "No"}}
          - {to: defence, label: {es: Sí, en: "Yes"}}
      - {id: miss, text: {es: No acierta, en: A miss}, width: 2}
  - boxes:
      - id: defence
        text:
          es: "El defensor tira para esquivar o absorber. Comparad los niveles de resultado."
          en: The defender rolls to dodge or to soak. Compare the result levels.
        arrows: [{to: none}, {to: less}, {to: all}]
  - boxes:
      - id: none
        text: {es: "Iguala o supera:\nsin daño", en: "Ties or wins:\nno damage"}
        look: success
        arrows: [{to: last}]
      - id: less
        text:
          es: "Éxito menor:\ndaño −{=combat.partial_reduction}"
          en: "Lesser success:\ndamage −{=combat.partial_reduction}"
        look: cost
        arrows: [{to: last}]
      - id: all
        text: {es: "Falla:\ntodo el daño", en: "Fails:\nfull damage"}
        look: failure
        arrows: [{to: last}]
  - boxes:
      - id: last
        text:
          es: >-
            Si la defensa no lo para: {=+combat.critical_damage} por ataque crítico y
            {=+combat.fumble_damage} por pifia al defender. Al final, etiquetas y absorción fija.
          en: >-
            Unless it was stopped: {=+combat.critical_damage} for a critical attack and
            {=+combat.fumble_damage} for a fumbled defence. Last come tags and fixed soak.
