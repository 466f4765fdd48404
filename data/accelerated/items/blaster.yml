name: {es: Pistola bláster, en: Blaster pistol}
access: 1
attack: {damage: 2, soak: max-1}
notes:
  es: En la ópera espacial los disparos se ven venir, y por eso admite esquiva.
  en: In space opera you can see the bolts coming, which is why it allows a dodge.
