name: {es: Puños o cuchillo, en: Fists or knife}
access: 0
attack: {damage: 1}
notes:
  es: Los puños no ocupan hueco; el cuchillo, sí.
  en: Fists take no slot; a knife does.
