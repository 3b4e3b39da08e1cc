#pragma once

#include "deployment/client/connection.h"
#include "deployment/client/secrets.h"

namespace spillway::deployment {

struct SignInStep {
    /// Not empty if the account has TOTP: ask for a code, and pass both to verifyCode().
    QString challenge;
    /// Otherwise the connection now uses this token. It is kept here, if the connection has Secrets.
    QString token;
    /// Why the keychain did not take the token, which then lasts until the program ends.
    std::optional<Error> notKept;

    [[nodiscard]] bool needsCode() const { return !challenge.isEmpty(); }
};

/// These give the connection its token and hand it to its Secrets. Call refresh() once no code is needed.
void signInWithPassword(Connection& connection, const QString& email, const QString& password,
                        const Reply<SignInStep>& reply);
/// `code` is six digits, spaced or not, or a recovery code. After a Refused error the user may try another code.
void verifyCode(Connection& connection, const QString& challenge, const QString& code, const Reply<SignInStep>& reply);
/// The token, as pasted, is tried first and kept only if it may read the policy.
void signInWithToken(Connection& connection, const QString& text, const Reply<SignInStep>& reply);

/// Ends a sign-in on the server, if it can be reached, and forgets the token. It fails unless both are done.
void signOut(Connection& connection, const Reply<>& reply = {});

} // namespace spillway::deployment
