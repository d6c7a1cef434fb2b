name: The British Isles
title: devastation
description: A quick war for two, on 38 regions from Sutherland to the Channel.
players: [2]
