name: {es: Maren la Gaviota, en: Maren the Gull}
concept:
  es: Lleva el correo entre islas flotantes en un planeador que ha remendado más veces de las que admite. Es rápida y mañosa, pero aguanta pocos golpes.
  en: She flies the post between floating islands, in a glider that she has patched more often than she admits. She is quick and handy, but cannot take many blows.
attributes: {physique: C, dexterity: B, agility: B, mind: B, constitution: C, will: C}
talents:
  aim: C
  athletics: C
  stealth: C
  reflexes: B
  engineering: B
  perception: C
  piloting: B
specialities:
  piloting: {es: planeadores, en: gliders}
development:
  attributes: {agility: 1}
  talents: {security: 1, piloting: 1, perception: 1}
reason:
  es: Lleva desde los nueve años cruzando tormentas con la saca del correo.
  en: She has been carrying the mailbag through storms since she was nine.
