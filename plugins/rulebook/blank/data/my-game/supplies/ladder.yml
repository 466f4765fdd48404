name: {es: Escalera de mano, en: Ladder}
bonus: 2
use: {es: Llegar a sitios altos, en: Reaching high places}
price: {coins: 8}
