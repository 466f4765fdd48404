name: {es: Francotirador (por sorpresa), en: Sniper (by surprise)}
access: 2
attack: {reaper: 2, dodge: none, soak: none}
notes:
  es: Estas etiquetas valen mientras el blanco no sepa que le apuntan.
  en: These tags hold while the target does not know that anyone is aiming.
