name: {es: Brújula, en: Compass}
bonus: 1
pocket: true
use: {es: Encontrar el camino, en: Finding the way}
price: {coins: 6}
