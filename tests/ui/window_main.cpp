#include "tests/support/suite.h"
#include "ui/shell/application.h"
#include "ui/widgets/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale("en_US"));
    spillway::ui::prepareApplication();
    spillway::ui::applyTheme(spillway::ui::Scheme::Light);
    return spillway::test::runSuite(argc, argv);
}
