## Solar terms

daily-minor-cold = Minor Cold
daily-major-cold = Major Cold
daily-start-of-spring = Start of Spring
daily-rain-water = Rain Water
daily-awakening-of-insects = Awakening of Insects
daily-spring-equinox = Spring Equinox
daily-pure-brightness = Qingming
daily-grain-rain = Grain Rain
daily-start-of-summer = Start of Summer
daily-grain-buds = Grain Buds
daily-grain-in-ear = Grain in Ear
daily-summer-solstice = Summer Solstice
daily-minor-heat = Minor Heat
daily-major-heat = Major Heat
daily-start-of-autumn = Start of Autumn
daily-end-of-heat = End of Heat
daily-white-dew = White Dew
daily-autumn-equinox = Autumn Equinox
daily-cold-dew = Cold Dew
daily-frost-descent = Frost's Descent
daily-start-of-winter = Start of Winter
daily-minor-snow = Minor Snow
daily-major-snow = Major Snow
daily-winter-solstice = Winter Solstice

## Festivals

daily-new-year = New Year's Day
daily-new-years-eve = Chinese New Year's Eve
daily-spring-festival = Spring Festival
daily-lantern-festival = Lantern Festival
daily-dragon-boat = Dragon Boat Festival
daily-qixi = Qixi Festival
daily-mid-autumn = Mid-Autumn Festival
daily-double-ninth = Double Ninth Festival
daily-laba = Laba Festival
daily-childrens-day = Children's Day
daily-national-day = National Day
