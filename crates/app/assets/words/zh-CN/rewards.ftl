### The name of each medal, and what earns it.

medal-first-board = 初次告捷
medal-first-board-text = 完成一局
medal-hundred-boards = 熟能生巧
medal-hundred-boards-text = 累计完成 100 局
medal-thousand-pairs = 成双成对
medal-thousand-pairs-text = 累计消除 1000 对
medal-mountain-of-pairs = 愚公移山
medal-mountain-of-pairs-text = 累计消除 20000 对
medal-week = 常来常往
medal-week-text = 累计玩 7 天
medal-month = 老朋友
medal-month-text = 累计玩 30 天
medal-hundred-days = 细水长流
medal-hundred-days-text = 累计玩 100 天
medal-streak = 风雨无阻
medal-streak-text = 连续 7 天都来玩
medal-comeback = 再接再厉
medal-comeback-text = 输了以后再玩一次，并且完成
medal-late = 坚持到底
medal-late-text = 时间到了，仍把这一局玩完
medal-better = 更上一层楼
medal-better-text = 重玩 5 个关卡或残局，拿到更多星星
medal-unaided = 全靠自己
medal-unaided-text = 不用提示、重排和炸弹，赢 20 局
medal-combo = 眼疾手快
medal-combo-text = 打出 10 连击
medal-races = 重在参与
medal-races-text = 和电脑或回放比赛，完成 5 场
medal-stars = 满天星
medal-stars-text = 在关卡里集齐 100 颗星
medal-first-world = 小小探险家
medal-first-world-text = 通关一个世界
medal-all-worlds = 走遍天下
medal-all-worlds-text = 通关全部 12 个世界
medal-endless = 天外有天
medal-endless-text = 走完所有世界后，再过 12 关
medal-puzzles = 开动脑筋
medal-puzzles-text = 解开 10 个残局
medal-all-puzzles = 神机妙算
medal-all-puzzles-text = 解开全部 36 个残局
medal-stamps = 日积月累
medal-stamps-text = 完成 10 天的“每日一局”
medal-full-month = 圆圆满满
medal-full-month-text = 完成一整个月的“每日一局”
medal-festival = 欢度佳节
medal-festival-text = 完成一个节日的“每日一局”
medal-solar-terms = 四季流转
medal-solar-terms-text = 完成 6 个节气的“每日一局”

## What the editor finds wrong with special tiles.

draft-ice-out-of-reach = 第 { $row } 行第 { $column } 列的冰块旁边牌太少，化不开。
draft-fuses-too-short = 有 { $fuses } 张倒计时牌要在 { $moves } 步内消掉，来不及，请把步数调大些。
