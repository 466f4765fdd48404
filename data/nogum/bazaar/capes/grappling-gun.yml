name: {es: Pistola de gancho, en: Grappling Gun}
group: gadgets
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: Te sube o te baja a toda prisa, y con ella puedes desarmar a un rival.
  en: It gets you up or down in a hurry, and you can disarm an opponent with it.
