name: The British Isles
output: packs/british_isles/map.yaml
size: [720, 496]
middle: [-3.9, 54.25]
km_per_pixel: 2.1
countries: [United Kingdom, Ireland, Isle of Man]
regions:
  city:
    Aberdeen: [[-2.15, 57.15]]
    Glasgow: [[-4.4, 55.86]]
    Newcastle: [[-1.6, 55.0]]
    Liverpool: [[-2.9, 53.45]]
    Birmingham: [[-1.9, 52.5]]
    Bristol: [[-2.6, 51.45]]
    London: [[0.0, 51.5]]
    Belfast: [[-5.93, 54.6]]
    Dublin: [[-6.26, 53.35]]
    Cork: [[-8.47, 51.9]]
  urban:
    Lothian: [[-2.9, 55.6]]
    Yorkshire: [[-1.0, 53.9]]
    Midlands: [[-1.0, 52.9], [-1.6, 52.9]]
    Chilterns: [[-1.1, 51.85]]
    Glamorgan: [[-3.6, 51.75], [-4.6, 51.9]]
    Ulster: [[-7.3, 54.7], [-6.8, 53.95]]
  rural:
    Tayside: [[-3.2, 56.65]]
    Galloway: [[-4.2, 55.15]]
    East Anglia: [[0.9, 52.45]]
    Sussex: [[0.3, 51.05]]
    Wessex: [[-1.9, 51.0]]
    Devon: [[-4.2, 50.6], [-3.5, 51.0]]
    Leinster: [[-6.9, 52.85]]
    Munster: [[-8.2, 52.6]]
  mountain:
    Highlands: [[-5.0, 56.8], [-3.9, 57.25]]
    Cumbria: [[-2.7, 54.4]]
    Wales: [[-3.7, 52.9], [-2.9, 52.5]]
    Kerry: [[-9.6, 52.1]]
  wasteland:
    Sutherland: [[-4.4, 58.15]]
    Connacht: [[-8.8, 53.75]]
  sea:
    Hebrides: [[-8.0, 56.4], [-6.4, 55.5]]
    Shannon: [[-11.6, 53.2]]
    Irish Sea: [[-4.8, 53.7]]
    Celtic Sea: [[-6.8, 51.0]]
    Channel: [[-1.8, 50.15]]
    Thames: [[2.3, 51.9]]
    Dogger: [[1.2, 54.3]]
    Forties: [[-0.4, 56.7]]
