// Starts a headless browser on one page of a local server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const browserNames = ["chromium", "firefox"] as const;
export type BrowserName = (typeof browserNames)[number];

export interface Browser {
  /** Rejects when the browser ends or cannot start. */
  ended: Promise<never>;
  close(): Promise<void>;
}

// Browsers call their makers' services. With the page's server as their proxy, those calls end there.

function chromiumFlags(profile: string, server: URL): string[] {
  return [
    `--user-data-dir=${profile}`,
    `--proxy-server=${server.host}`,
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-first-run",
    // Containers lack what the sandbox needs, and the only page is our own.
    "--no-sandbox",
  ];
}

export function firefoxPreferences({ hostname, port }: URL): Record<string, unknown> {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "datareporting.healthreport.uploadEnabled": false,
    "toolkit.telemetry.shutdownPingSender.enabled": false,
  };
}

function firefoxFlags(profile: string, server: URL): string[] {
  const preferences = Object.entries(firefoxPreferences(server)).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), preferences.join(""));
  return ["--no-remote", "--profile", profile];
}

const launchers = {
  chromium: { program: "chromium", variable: "CHROMIUM", flags: chromiumFlags },
  firefox: { program: "firefox-esr", variable: "FIREFOX", flags: firefoxFlags },
};

export function openBrowser(name: BrowserName, url: string): Browser {
  const { program, variable, flags } = launchers[name];
  const profile = mkdtempSync(join(tmpdir(), "prall-browser-"));
  const args = ["--headless", ...flags(profile, new URL(url)), url];
  const browser = spawn(process.env[variable] || program, args, {
    stdio: "ignore",
    env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: "1" },
  });
  const reason = once(browser, "exit").then(
    ([status, signal]) => `${name} ended with ${signal ?? status} before it gave a result.`,
    () => `Install ${program}, or set ${variable} to the path of its program.`,
  );
  const ended = reason.then((message) => Promise.reject(new Error(message)));
  ended.catch(() => {}); // Nobody need be waiting when it is closed.
  return {
    ended,
    async close(): Promise<void> {
      browser.kill();
      await reason;
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
