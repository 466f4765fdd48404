name: {es: Montura de guerra, en: War mount}
group: vehicles
category: vehicle
access: 1
price: {points: 0, keys: 0}
notes:
  es: Su carga causa Daño 2, pero puede espantarse igual que otra montura.
  en: Its charge deals Damage 2, but it can take fright like any other mount.
