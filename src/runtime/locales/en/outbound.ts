export const outbound = {
  sms_register:
    "{{code}} is your code to register with {{brand}}. It works for {{minutes}} min. Never share it.",
  sms_login: "{{code}} is your {{brand}} login code. It works for {{minutes}} min. Never share it.",
  sms_address:
    "{{code}} confirms a {{brand}} login from a new place. It works for {{minutes}} min. Not you? Change your password.",
  sms_reset: "{{code}} resets your {{brand}} password. It works for {{minutes}} min. Never share it.",
  sms_verify: "{{code}} confirms this number for {{brand}}. It works for {{minutes}} min. Never share it.",
  sms_payment:
    "{{code}} resets your {{brand}} payment password. It works for {{minutes}} min. Never share it.",
  mail_reset_subject: "Reset your {{brand}} password",
  mail_reset_body:
    "Hello {{username}},\n\nOpen this link to choose a new password. It works once, for {{minutes}} minutes.\n\n{{link}}\n\nIf you did not ask for it, ignore this mail. Your password stays as it is.\n\n{{brand}}",
  mail_address_subject: "Confirm your {{brand}} login",
  mail_address_body:
    "Your password was just used from a new place. If that was you, enter this code within {{minutes}} min:\n\n{{code}}\n\nIf it was not, change your password now, and share the code with nobody.\n\n{{brand}}",
  mail_verify_subject: "Confirm your email address for {{brand}}",
  mail_verify_body:
    "Enter this code within {{minutes}} min to confirm your address:\n\n{{code}}\n\nIf you did not ask for it, ignore this mail.\n\n{{brand}}",
  mail_payment_subject: "Reset your {{brand}} payment password",
  mail_payment_body:
    "Enter this code within {{minutes}} min to choose a new payment password:\n\n{{code}}\n\nIf you did not ask for it, change your login password now, and share the code with nobody.\n\n{{brand}}",
} as const;
