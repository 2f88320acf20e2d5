import { ON_DEVICE } from "../../api/host";
import { LANGUAGES, type Language } from "../../i18n/language";
import { useT } from "../../i18n/texts";
import { chime } from "../alerts/chime";
import { isInstalled, useInstall } from "../alerts/installing";
import { NotifySetting } from "../alerts/NotifySetting";
import { forgetLessons } from "../room/Lesson";
import { useSetting } from "../settings";
import { Checkbox, Menu } from "../setup/Field";
import { useSite } from "../site";

export function DeviceSettings() {
  const t = useT();
  const { chooseLanguage } = useSite();
  const [sound, setSound] = useSetting("sound");
  const [lessons, setLessons] = useSetting("lessons");
  const [guard, setGuard] = useSetting("tap_guard");
  return (
    <div>
      <Menu
        label={t("language")}
        value={t.language}
        choices={Object.entries(LANGUAGES)}
        onChange={(tag) => chooseLanguage(tag as Language)}
      />
      <Checkbox
        label={t("settings.lessons")}
        help={lessons ? undefined : t("settings.lessons.help")}
        checked={lessons}
        onChange={(on) => {
          if (on) forgetLessons();
          setLessons(on);
        }}
      />
      <Checkbox
        label={t("settings.sound")}
        checked={sound}
        onChange={(on) => {
          if (on) chime();
          setSound(on);
        }}
      />
      <Checkbox
        label={t("settings.tap_guard")}
        help={t("settings.tap_guard.help")}
        checked={guard}
        onChange={setGuard}
      />
      {!ON_DEVICE && <NotifySetting />}
      {isSecureContext && <Installing />}
    </div>
  );
}

function Installing() {
  const t = useT();
  const install = useInstall();
  if (isInstalled()) return null;
  if (!install) return <p class="field soft">{t("settings.install.by_menu")}</p>;
  return (
    <div class="field">
      <button type="button" class="button" onClick={install}>
        {t("settings.install")}
      </button>
    </div>
  );
}
