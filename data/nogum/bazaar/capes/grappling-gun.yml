name: {es: Pistola de gancho, en: Grappling Gun}
group: gadgets
category: tool
access: 0
price: {points: 0, keys: 0}
notes:
  es: El garfio sirve para desarmar a un rival o para salvar deprisa un desnivel.
  en: The hook can disarm an opponent, or get you quickly up or down a height.
