spillway_ui_library(tuning
    SOURCES advice_banners.cpp advisor.cpp gateways_card.cpp policy_files.cpp policy_form.cpp presets_menu.cpp
            preview_card.cpp review_dialog.cpp tuning_screen.cpp worst_case_cards.cpp
    PUBLIC spillway_ui_lab)
