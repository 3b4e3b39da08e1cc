spillway_ui_library(deployments
    SOURCES credentials_form.cpp deployment_dialog.cpp deployments_dialog.cpp error_titles.cpp release_field.cpp
            sign_in_dialog.cpp
    PUBLIC spillway_ui_workspace)
