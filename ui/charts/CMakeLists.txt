spillway_ui_library(charts
    SOURCES chart_card.cpp chart_or_table.cpp painting.cpp plot.cpp point_chart.cpp series.cpp time_axis.cpp time_chart.cpp
    PUBLIC spillway_ui_widgets)
