#include "platform/translations.h"
#include "tests/support/fake_rolter.h"
#include "tests/ui/user.h"
#include "ui/shell/application.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/numbers.h"

#include <QDialogButtonBox>
#include <QSettings>

namespace spillway::test {

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { ui::applyLanguage("en", QLocale("en_US")); }

    void theUsersFirstKnownLanguageWins() {
        QCOMPARE(storage::firstKnownLanguage({"en-US", "de-DE"}), "en");
        QCOMPARE(storage::firstKnownLanguage({"de-AT", "en"}), "de");
        QCOMPARE(storage::firstKnownLanguage({"fr-FR", "ru-Cyrl-RU", "en"}), "ru");
        QCOMPARE(storage::firstKnownLanguage({"fr-FR", "C"}), "en");
    }

    void textsAndFormatsFollow_data() {
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("cancel");
        QTest::addColumn<QString>("number");
        // Qt's releases differ in the apostrophe.
        const QString swiss = "12" + QLocale("de_CH").groupSeparator() + "345.5";
        QTest::newRow("the system") << "" << "de_CH" << "Abbrechen" << swiss;
        QTest::newRow("the system's own, chosen") << "de" << "de_CH" << "Abbrechen" << swiss;
        QTest::newRow("a system without a catalogue") << "" << "it_IT" << "Cancel" << "12.345,5";
        QTest::newRow("the C locale") << "" << "C" << "Cancel" << "12,345.5";
        QTest::newRow("German abroad") << "de" << "en_US" << "Abbrechen" << "12.345,5";
        QTest::newRow("Russian abroad") << "ru" << "en_US" << "Отмена" << "12\u00a0345,5";
        QTest::newRow("English in Germany") << "en" << "de_DE" << "Cancel" << "12.345,5";
        QTest::newRow("an unknown choice") << "tlh" << "ru_RU" << "Отмена" << "12\u00a0345,5";
    }

    void textsAndFormatsFollow() {
        QFETCH(QString, chosen);
        QFETCH(QString, system);
        ui::applyLanguage(chosen, QLocale(system));
        // This button's text is Qt's own.
        const QDialogButtonBox box(QDialogButtonBox::Cancel);
        QTEST(box.buttons().first()->text().remove('&'), "cancel");
        QTEST(ui::formatExact(12345.5), "number");
    }

    void theChoiceIsStoredAndTheDraftOutlivesIt() {
        const FakeRolter server;
        const QTemporaryDir data;
        const ui::Launch launch = quickLaunch(data.path(), server);
        {
            const User user(launch);
            user.type("Capacity", "1,500");
            user.click("Preferences");
            QCOMPARE(user.value("Language"), "System");
            user.choose("Language", "Русский");
            user.choose("Language", "Deutsch");
            user.sees("Applies the next time that you start Spillway.");
        }
        ui::applyLanguage(ui::preferredLanguage(*launch.openSettings()), QLocale("en_US"));
        const User user(launch);
        QCOMPARE(user.value(QString::fromStdString(policy::label(policy::Field::Capacity))), "1.500");
    }
};

SPILLWAY_TEST(LanguageTest)

} // namespace spillway::test

#include "language_test.moc"
