name: {es: Ogro, en: Ogre}
motive:
  es: Encontrar un cocinero que le dure.
  en: To find a cook who lasts.
level: 2
sphere: physical
setting: dungeon
own_weapon:
  name: {es: Cucharón de hierro, en: Iron ladle}
  attack: {damage: 2}
notes:
  es: >-
    Reparte cucharonazos y echa al saco a quien huela a especias.
    [Llave de un momento](term:borrowed-key): una nube de pimienta lo deja llorando y estornudando;
    mientras flote, lo igualas para atacar y defenderte.
  en: >-
    Lays about him with the ladle, and bags anyone who smells of spices.
    [Momentary Key](term:borrowed-key): a cloud of pepper leaves him weeping and sneezing. Until it
    settles, you are his equal in attack and defence.
