spillway_ui_library(tuning
    SOURCES advice_banners.cpp gateways_card.cpp policy_files.cpp policy_form.cpp review_dialog.cpp tuning_screen.cpp
    PUBLIC spillway_ui_lab)
