# The rules print only Paterson's ability. The others are named for members of the expedition.
leaders:
  - {id: paterson, name: Paterson, art: paterson, silver: 3, ability: keep_token, source: ours, printed: [name, ability]}
  - {id: drummond, name: Drummond, art: drummond, silver: 0, ability: extra_material, source: ours}
  - {id: pennecuik, name: Pennecuik, art: pennecuik, silver: 2, ability: extra_scot, source: ours}
  - {id: campbell, name: Campbell of Fonab, art: campbell, silver: 9, ability: free_scout, source: ours}
