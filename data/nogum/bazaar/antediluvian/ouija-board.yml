name: {es: Ouija, en: Ouija Board}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Hablar con el más allá, en: Speaking with the beyond}
price: {points: 0, keys: 1}
notes:
  es: Te pone en contacto con el otro lado, aunque puedes acabar invocando a un enemigo.
  en: It puts you in touch with the other side, though you may end up summoning an enemy.
