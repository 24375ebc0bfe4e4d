dice: [dice]
